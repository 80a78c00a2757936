import app from "../../../crates/core/locales/web/id/app.ftl?raw";
import lab from "../../../crates/core/locales/web/id/lab.ftl?raw";
import lessons from "../../../crates/core/locales/web/id/lessons.ftl?raw";
import rules from "../../../crates/core/locales/web/id/rules.ftl?raw";

export default [app, rules, lab, lessons].join("\n");
