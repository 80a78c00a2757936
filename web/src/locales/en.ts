import app from "../../../crates/i18n/locales/web/en/app.ftl?raw";
import lab from "../../../crates/i18n/locales/web/en/lab.ftl?raw";
import lessons from "../../../crates/i18n/locales/web/en/lessons.ftl?raw";
import rules from "../../../crates/i18n/locales/web/en/rules.ftl?raw";

export default [app, rules, lab, lessons].join("\n");
