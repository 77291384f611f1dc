// A live line chart, drawn by uPlot.
import uPlot from '/console/lib/uplot/dist/uPlot.esm.js';
import { clock } from '../core/format.js';
import { html } from '../core/lit.js';
import { redraw } from '../core/screen.js';
import { legend } from './values.js';

const MIN_SECONDS_SHOWN = 30;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function axis(more) {
  return {
    stroke: () => colour('muted'),
    font: `11px ${getComputedStyle(document.body).fontFamily}`,
    ticks: { show: false },
    grid: { stroke: () => colour('line'), width: 1 },
    ...more,
  };
}

function timeRange(plot) {
  const times = plot.data?.[0] ?? [];
  const end = times.at(-1) ?? Date.now() / 1000;
  return [Math.min(times[0] ?? end, end - MIN_SECONDS_SHOWN), end];
}

function options(series, height) {
  return {
    width: height,
    height,
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, sync: { key: 'live' } },
    hooks: { setCursor: [redraw] },
    scales: {
      x: { range: timeRange },
      y: { range: (plot, min, max) => [0, Math.max(4, max * 1.15)] },
    },
    axes: [
      axis({ size: 28, space: 100, grid: { show: false }, values: (plot, ticks) => ticks.map((t) => clock(t * 1000)) }),
      axis({ size: 44, space: 26, values: (plot, ticks) => ticks.map(COMPACT.format) }),
    ],
    series: [{}, ...series.map(({ tone }, index) => ({
      stroke: () => colour(tone),
      fill: index === 0 ? () => `color-mix(in srgb, ${colour(tone)} 10%, transparent)` : undefined,
      width: 1.75,
      points: { show: false },
    }))],
  };
}

/** A series is {key, label, tone, show}. Returns a function that draws samples, each {time, [key]: value}. */
export function chart(scope, { title, series, height }) {
  const box = Object.assign(document.createElement('div'), { className: 'chart', role: 'img', ariaLabel: title });
  const plot = new uPlot(options(series, height), [[], ...series.map(() => [])], box);
  const resizing = new ResizeObserver(() => plot.setSize({ width: box.clientWidth, height }));
  resizing.observe(box);
  scope.onClose(() => {
    resizing.disconnect();
    plot.destroy();
  });

  let drawn;
  return (samples) => {
    if (drawn !== samples) {
      drawn = samples;
      plot.setData(['time', ...series.map(({ key }) => key)].map((key) => samples.map((each) => each[key] ?? null)));
    }
    const sample = samples[plot.cursor.idx ?? samples.length - 1];
    return html`<section class="card chart-card">
      <header><h2>${title}</h2>${legend(series.map((line) => ({ ...line, value: sample?.[line.key] })))}</header>
      ${box}
    </section>`;
  };
}
