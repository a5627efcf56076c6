"""Chromium subscribes only through Google, so its permission prompt and its push manager are played here."""

import json

from tests.support.waiting import wait_until

_BROWSERS_PART = """(answer) => {
  const read = (key) => JSON.parse(localStorage.getItem(`browser.${key}`));
  const write = (key, value) => localStorage.setItem(`browser.${key}`, JSON.stringify(value));
  const held = ({ key, ...json }) => ({
    endpoint: json.endpoint,
    options: { applicationServerKey: Uint8Array.fromBase64(key, { alphabet: "base64url" }).buffer },
    toJSON: () => json,
    unsubscribe: async () => write("subscription", null),
  });
  Object.defineProperty(Notification, "permission", { get: () => read("permission") ?? "default" });
  Notification.requestPermission = async () => {
    if (!navigator.userActivation.isActive) throw new Error("Asked without a tap");
    write("permission", answer);
    return answer;
  };
  PushManager.prototype.getSubscription = async () => read("subscription") && held(read("subscription"));
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    if (!read("subscription")) write("subscription", { key, ...(await newSubscription()) });
    return held(read("subscription"));
  };
}"""


def connect_push(device, push_service, answer="granted"):
    """Returns the list of the subscriptions that the device makes, as the push service's phones."""
    phones = []

    def subscribe():
        phones.append(push_service.new_phone())
        return phones[-1].subscription

    device.context.expose_function("newSubscription", subscribe)
    device.context.add_init_script(f"if (isSecureContext) ({_BROWSERS_PART})({json.dumps(answer)})")
    return phones


def subscriptions_of(person):
    return person.ask("GET", "/me/push-subscriptions")["items"]


def wait_beside(device, condition):
    """Playwright answers the page only while it is being called."""
    return wait_until(lambda: device.page.wait_for_timeout(50) or condition())
