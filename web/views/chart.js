// Small line and bar charts. Shapes stretch with the chart, while its words keep their size.

import { html, nothing, svg } from "lit-html";

/** @param {import("../bridge").ChartBlock} chart */
export function chart({ label, shape, values, ticks, rule, band, marked, numbered }) {
  const bars = shape === "bars";
  const all = [...values, ...(band ?? []), ...(rule ? [rule[0]] : [])];
  const [least, most] = [bars ? 0 : Math.min(...all), Math.max(...all)];
  const margin = (most - least) * 0.14 || 1;
  const [low, high] = [bars ? 0 : least - margin, most + margin];
  /** @param {number} value */
  const y = (value) => (100 * (high - value)) / (high - low);
  /** @param {number} index */
  const x = (index) => (bars ? (100 * (index + 0.5)) / values.length : (100 * index) / (values.length - 1));
  /** @type {(kind: string, left: number, top: number, words: unknown) => unknown} */
  const note = (kind, left, top, words) =>
    html`<span class=${kind} .style=${`left: ${left}%; top: ${top}%`}>${words}</span>`;
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const width = 76 / values.length;
  const last = values.length - 1;

  return html`<div class="chart" data-shape=${shape} role="img" aria-label=${label}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      ${
        bars
          ? values.map(
              (value, index) => svg`<rect class="bar" ?data-marked=${index === marked?.[0]}
                x=${x(index) - width / 2} y=${y(value)} width=${width} height=${100 - y(value)} />`,
            )
          : svg`<polygon class="area" points=${`0,100 ${line} 100,100`} /><polyline class="line" points=${line} />`
      }
      ${band ? svg`<rect class="band" x="0" y=${y(band[1])} width="100" height=${y(band[0]) - y(band[1])} />` : nothing}
      ${rule ? svg`<line class="rule" x1="0" x2="100" y1=${y(rule[0])} y2=${y(rule[0])} />` : nothing}
    </svg>
    ${ticks.map(([index, words]) => note("tick", x(index), 100, words))}
    ${rule ? note("rule-name", 0, 0, rule[1]) : nothing}
    ${numbered ? values.map((value, index) => note("inside", x(index), 100, value)) : nothing}
    ${marked ? note("you", x(marked[0]), y(values[marked[0]]), marked[1]) : nothing}
    ${bars ? nothing : note("end", 100, y(values[last]), Math.round(values[last]))}
  </div>`;
}

/** @param {import("../bridge").MeterBlock} block */
export const meter = ({ label, value, most, caption }) => html`<div class="meter">
  <b>${label}</b><span>${caption}</span>
  <span class="track"><span .style=${`--share: ${value / most}`}></span></span>
</div>`;
