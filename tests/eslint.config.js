import js from "@eslint/js";
import globals from "globals";
import { importRules } from "./eslint-imports.js";

export default [
  { ignores: ["target/", "src-tauri/gen/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["ui/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with dom.js, so that a player's text stays text.",
        })),
      ],
    },
  },
  ...importRules,
  { files: ["src-tauri/crates/web/js/**"], languageOptions: { globals: globals.worker } },
  // Tests run in Node, and send functions to the page.
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
