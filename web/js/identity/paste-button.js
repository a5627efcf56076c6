import { t } from "../core/text.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/screen.js";
import pasteInvite from "./paste-invite.js";

export default () => button([icon("copy"), t("paste.title")], pasteInvite);
