import app from "../../../crates/i18n/locales/web/id/app.ftl?raw";
import lab from "../../../crates/i18n/locales/web/id/lab.ftl?raw";
import lessons from "../../../crates/i18n/locales/web/id/lessons.ftl?raw";
import rules from "../../../crates/i18n/locales/web/id/rules.ftl?raw";

export default [app, rules, lab, lessons].join("\n");
