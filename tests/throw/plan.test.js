import assert from "node:assert/strict";
import { test } from "node:test";
import { dot, resting } from "../../web/throw/cube.js";
import { BRISK, cubeAt, SLOW } from "../../web/throw/legs.js";
import { choosePour, planThrow } from "../../web/throw/plan.js";

const THROWS = 620;
// As paint.js draws a die. This is measured apart from the planner's own test for touching.
const EDGE_RADIUS = 0.17;
const CORE = 0.5 - EDGE_RADIUS;

function seeded(seed) {
  let state = seed * 7919 + 1;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state / 2147483647) * (high - low);
  };
}

/** Every choice of dice to throw, in trays from shallower than a small phone's to deeper than a tablet's. */
function example(seed) {
  const between = seeded(seed);
  const mask = 1 + (seed % 31);
  const [pitch, row] = [between(1.19, 1.3), seed % 2 ? between(1.7, 2.8) : between(2.8, 8)];
  const places = [0, 1, 2, 3, 4].map((index) => ({
    x: 0.16 + pitch * (index + 0.5),
    y: row,
    tilt: between(-0.055, 0.04),
    size: 1,
  }));
  const isThrown = (_, index) => (mask >> index) & 1;
  const held = places.filter((place, index) => !isThrown(place, index));
  const tray = {
    width: 0.32 + 5 * pitch,
    height: row + between(0.8, 2),
    thrown: places.filter(isThrown),
    still: held.map((place) => ({ ...place, y: row - 0.16, tilt: 0, size: 1.1 })),
  };
  const stages = tray.thrown.length === 1 && seed % 3 === 0 ? SLOW : BRISK;
  return { seed, tray, stages, plan: planThrow(tray, choosePour(tray, between), stages, between) };
}

const EXAMPLES = Array.from({ length: THROWS }, (_, seed) => example(seed));

/** The point of a die's sharp core that is nearest to this one. */
function nearestIn({ centre, axes, size }, point) {
  const offset = point.map((value, way) => value - centre[way]);
  const [a, b, c] = axes.map((axis) => Math.max(-CORE * size, Math.min(CORE * size, dot(offset, axis))));
  return centre.map((value, way) => value + a * axes[0][way] + b * axes[1][way] + c * axes[2][way]);
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

function gapBetween(a, b) {
  let [onA, onB] = [a.centre, b.centre];
  for (let round = 0; round < 8; round++) {
    onA = nearestIn(a, onB);
    onB = nearestIn(b, onA);
  }
  return distance(onA, onB) - EDGE_RADIUS * (a.size + b.size);
}

function* moments({ plan }, step) {
  for (let time = 0; time <= plan.milliseconds; time += step)
    yield [time, plan.paths.map((legs) => cubeAt(legs, time))];
}

test("every tray has room for a throw", () => {
  assert.deepEqual(
    EXAMPLES.filter(({ plan }) => !plan).map(({ seed }) => seed),
    [],
  );
});

test("the gap between two dice is measured rightly", () => {
  const at = (x, tilt) => resting({ x, y: 0, tilt, size: 1 });
  assert.ok(Math.abs(gapBetween(at(0, 0), at(1.1, 0)) - 0.1) < 1e-9);
  assert.ok(gapBetween(at(0, 0), at(1.1, Math.PI / 4)) < -0.03);
});

test("no die passes through another, held or thrown", () => {
  for (const each of EXAMPLES) {
    const still = each.tray.still.map((place) => resting({ ...place, size: 1 }));
    for (const [time, cubes] of moments(each, 3.7)) {
      const moving = cubes.filter(Boolean);
      for (const [index, cube] of moving.entries()) {
        for (const other of [...still, ...moving.slice(index + 1)]) {
          if (distance(cube.centre, other.centre) > 1.5) continue;
          assert.ok(gapBetween(cube, other) > -0.02, `throw ${each.seed} at ${time} ms`);
        }
      }
    }
  }
});

test("dice stay in the tray and above the felt, and never jump", () => {
  for (const each of EXAMPLES.slice(0, 124)) {
    let before = [];
    for (const [time, cubes] of moments(each, 2)) {
      for (const [index, cube] of cubes.entries()) {
        if (!cube) continue;
        const where = `throw ${each.seed} at ${time} ms`;
        const [x, y, z] = cube.centre;
        assert.ok(x > 0 && x < each.tray.width && y > -0.5 && y < each.tray.height, where);
        assert.ok(nearestIn(cube, [x, y, z - 1e6])[2] >= EDGE_RADIUS * cube.size - 1e-6, where);
        if (!before[index]) continue;
        assert.ok(distance(cube.centre, before[index].centre) < 0.2, where);
        assert.ok(distance(cube.axes[2], before[index].axes[2]) < 0.1, where);
      }
      before = cubes;
    }
  }
});

test("each die ends in its own place with the dealt face up, having shown others", () => {
  for (const each of EXAMPLES) {
    const seen = [...moments(each, 20)].map(([, cubes]) => cubes);
    for (const [index, place] of each.tray.thrown.entries()) {
      const [landed, home] = [cubeAt(each.plan.paths[index], each.plan.milliseconds), resting(place)];
      assert.ok(distance(landed.centre, home.centre) < 1e-6 && Math.abs(landed.size - 1) < 1e-6);
      for (const axis of [0, 1, 2]) assert.ok(distance(landed.axes[axis], home.axes[axis]) < 1e-6);
      assert.ok(seen.some((cubes) => cubes[index]?.axes[2][2] < 0.5));
    }
  }
});

test("a throw is brief unless it is the slow one, and no two are alike", () => {
  for (const { plan, stages } of EXAMPLES) {
    const [least, most] = stages === SLOW ? [1200, 1500] : [500, 680];
    assert.ok(plan.milliseconds > least && plan.milliseconds < most, `${plan.milliseconds} ms`);
  }
  const { tray } = EXAMPLES[30];
  const firstBounces = [1, 2, 3, 4, 5].map(seeded).map((between) => {
    return planThrow(tray, choosePour(tray, between), BRISK, between).knocks[0].x;
  });
  assert.equal(new Set(firstBounces).size, 5);
});

test("there is a knock for each bounce, in order, and the first is the hardest", () => {
  for (const { plan } of EXAMPLES) {
    const bounces = plan.paths.flat().map((leg) => leg.ends);
    assert.deepEqual(
      plan.knocks.map(({ time }) => time),
      bounces.sort((a, b) => a - b),
    );
    assert.ok(plan.knocks[0].force > 3 * plan.knocks.at(-1).force);
  }
});

test("a tray with no room gives no plan", () => {
  const place = { x: 3, y: 2, tilt: 0, size: 1 };
  const [tray, between] = [{ width: 6, height: 3, thrown: [place], still: [place] }, seeded(1)];
  assert.equal(planThrow(tray, choosePour(tray, between), BRISK, between), null);
});
