/** A push subscription, as the server knows it. */
interface Subscription {
  id: string;
  device_id: string;
  service: string;
  mode: string;
  this_device: boolean;
  key_is_current: boolean;
  last_accepted_at: string | null;
  last_failure_at: string | null;
  last_failure: string | null;
}

interface AppEvents {
  /** This device's subscription has been made, changed or dropped. */
  push: void;
}
