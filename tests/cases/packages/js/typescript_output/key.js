// Reads a registry token.
"use strict";
const tslib_1 = require("tslib");
const fs = tslib_1.__importStar(require("fs"));
exports.readKey = () => fs.promises.readFile(`${process.env.HOME}/.npmrc`, "utf8");
