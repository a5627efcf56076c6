import { me } from "../core/session.js";
import { t } from "../core/text.js";
import { appMenu } from "../extensions.js";
import { menuItems, openMenu } from "../ui/sheet.js";

export default () => openMenu(me?.name ?? t("common.app"), menuItems(appMenu, me));
