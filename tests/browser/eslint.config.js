// Run from the repository's root, which the patterns are relative to.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "mutants.out*/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  // A page's scripts are joined into one, so they share their top-level names.
  { files: ["*/src/**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
