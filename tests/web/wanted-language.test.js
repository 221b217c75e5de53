import assert from "node:assert/strict";
import { test } from "node:test";
import { closestLanguage } from "../../web/engine/wanted-language.js";

const CODES = ["en", "de", "pt-BR", "ru", "zh-Hans", "en-XA"];

for (const [asked, expected] of Object.entries({
  "zh-TW en-US": "en",
  "zh-TW zh de": "de",
  "zh-HK": null,
  zh_Hant_CN: null,
  "zh-TW zh-CN": "zh-Hans",
  "zh-SG": "zh-Hans",
  "zh-Hans-HK": "zh-Hans",
  zh: "zh-Hans",
  "ru-Latn de": "de",
  "pt-PT": "pt-BR",
  "nl de-AT": "de",
  "EN-xa": "en-XA",
  "de-DE@euro": "de",
})) {
  test(`a browser that asks for ${asked} gets ${expected}`, () => {
    assert.equal(closestLanguage(asked.split(" "), CODES), expected);
  });
}
