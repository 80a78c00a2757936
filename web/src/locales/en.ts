import app from "../../../crates/core/locales/web/en/app.ftl?raw";
import lab from "../../../crates/core/locales/web/en/lab.ftl?raw";
import lessons from "../../../crates/core/locales/web/en/lessons.ftl?raw";
import rules from "../../../crates/core/locales/web/en/rules.ftl?raw";

export default [app, rules, lab, lessons].join("\n");
