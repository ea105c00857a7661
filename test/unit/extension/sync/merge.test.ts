import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, versionsIn } from '../../../../extension/sync/format.ts';
import { ABSENT, chooseEverywhere, merge, placeOf, unseenVersions } from '../../../../extension/sync/merge.ts';
import { planWrites } from '../../../../extension/sync/writes.ts';
import { Area, BROWSER_QUOTA, noise } from './network.ts';

const NAMES = ['a', 'b', 'c'];
const RUNS = { seed: 37, numRuns: 100 };

/** Three devices, and a record of who had seen what that is kept apart from the code's clocks. */
function createWorld(quota) {
  const server = new Map();
  const devices = NAMES.map(() => ({
    area: new Area(server, quota),
    local: new Map(),
    known: new Map(),
    seen: new Set(),
    tooLarge: [],
  }));
  /** For each `name value`, everything that a user who set it had seen by then. */
  const seenBy = new Map();
  let count = 0;

  function set(device, name, value) {
    const id = `${name} ${value}`;
    device.local.set(name, value);
    device.seen.add(id);
    seenBy.set(id, new Set([...(seenBy.get(id) ?? []), ...device.seen]));
  }

  function learn(device, name, value) {
    for (const id of seenBy.get(`${name} ${value}`) ?? []) device.seen.add(id);
  }

  /** `steps` is how many of its three writes the run makes before it is stopped. Returns whether it had any work. */
  function run(device, steps = 3) {
    const { area, known, local } = device;
    const copy = decode(area.get(), () => true);
    expect(copy.damagedKeys).toEqual([]);
    const arrived = versionsIn(copy);
    device.known = merge({ known, local, defaults: new Map(), arrived, newId: `d${count++}`, mayTake: () => true });
    for (const [name, { value }] of device.known) {
      const before = local.get(name) ?? ABSENT;
      const isKnowing = [value, ABSENT].includes(before) || seenBy.get(`${name} ${value}`).has(`${name} ${before}`);
      expect(isKnowing, `${name} was overwritten unseen`).toBe(true);
      local.set(name, value);
      learn(device, name, value);
    }
    const writes = planWrites(device.known, area.get(), copy, quota);
    device.tooLarge = writes.tooLarge;
    const hasSet = Object.keys(writes.set).length > 0;
    if (steps > 1) area.remove(writes.remove);
    if (steps > 2 && hasSet) area.set(writes.set);
    return hasSet || writes.remove.length > 0;
  }

  const conflictsOf = ({ known }) => [...known].filter(([, item]) => unseenVersions(item).length > 0);

  function choose(device, pick) {
    run(device);
    for (const [name, item] of conflictsOf(device)) {
      const values = [item, ...unseenVersions(item)].map(({ value }) => value);
      for (const value of values) learn(device, name, value);
      set(device, name, values[pick % values.length]);
      device.known.set(name, chooseEverywhere(item, device.local.get(name), `d${count++}`));
    }
  }

  function settle() {
    for (let round = 0; round < 12; round++) {
      for (const { area } of [...devices, ...devices]) area.moveAll();
      if (!devices.map((device) => run(device)).includes(true)) return;
    }
    throw new Error('The devices never stop writing.');
  }

  const actions = {
    edit: (device, name) => set(device, name, `v${count++}`),
    editAlike: (device, name) => set(device, name, 'alike'),
    editLarge: (device, name) => set(device, name, noise(`${count++}`, 7500)),
    delete: (device, name) => set(device, name, ABSENT),
    run: (device) => run(device),
    stop: (device, _, pick) => run(device, 1 + (pick % 2)),
    move: ({ area }, _, pick) =>
      area.pending().length > 0 && area.move(area.pending().at(pick % area.pending().length)),
    moveAll: ({ area }) => area.moveAll(),
    choose: (device, _, pick) => choose(device, pick),
    clear: ({ area }) => area.clear(),
    signOut: (device) => Object.assign(device, { area: new Area(server, quota) }),
    offAndOn: (device) => device.known.clear(),
  };
  return { server, devices, actions, settle, choose, conflictsOf };
}

const OFTEN = ['edit', 'run', 'run', 'move', 'move', 'moveAll'];
const ORDINARY = [...OFTEN, ...OFTEN, 'editAlike', 'editLarge', 'delete', 'stop', 'choose', 'clear', 'signOut'];

function scripts(actions) {
  const step = fc.tuple(fc.constantFrom(...actions), fc.nat(2), fc.constantFrom(...NAMES), fc.nat(20));
  return fc.array(step, { minLength: 20, maxLength: 70, size: 'max' });
}

function play(script, quota = BROWSER_QUOTA) {
  const world = createWorld(quota);
  for (const [action, device, name, pick] of script) world.actions[action](world.devices[device], name, pick);
  world.settle();
  return world;
}

const valuesOf = ({ local }) => NAMES.map((name) => local.get(name) ?? ABSENT);

test('nothing is overwritten unseen, and one choice for each conflict makes all devices alike', () => {
  let conflicts = 0;
  const check = (script) => {
    const { server, devices, settle, choose, conflictsOf } = play(script);
    const asked = devices.map((device) => conflictsOf(device).map(([name]) => name));
    const differing = NAMES.filter((_, at) => new Set(devices.map((device) => valuesOf(device)[at])).size > 1);
    for (const names of asked) expect(names.sort()).toEqual(expect.arrayContaining(differing));
    conflicts += differing.length;

    choose(devices[0], script.length);
    settle();
    expect(devices.flatMap(conflictsOf)).toEqual([]);
    const states = devices.map((device) => [
      valuesOf(device),
      NAMES.map((name) => placeOf(device.known.get(name) ?? { versions: [] })),
    ]);
    expect(states).toEqual(devices.map(() => states[0]));
    const left = versionsIn(decode(Object.fromEntries(server), () => true));
    for (const [name, versions] of left)
      expect(versions.map(({ value }) => value)).toEqual(versions.map(() => devices[0].local.get(name)));
  };
  fc.assert(fc.property(scripts([...ORDINARY, 'offAndOn']), check), RUNS);
  expect(conflicts).toBeGreaterThan(50);
});

test('changes to different items merge with no question', () => {
  const check = (script) => {
    const { devices, conflictsOf } = play(script.map(([action, at, , pick]) => [action, at, NAMES[at], pick]));
    expect(devices.flatMap(conflictsOf)).toEqual([]);
    const owners = devices.map((device, at) => valuesOf(device)[at]);
    expect(devices.map(valuesOf)).toEqual(devices.map(() => owners));
  };
  fc.assert(fc.property(scripts(ORDINARY), check), RUNS);
});

test.each([
  ['bytes', { bytes: 12_000 }],
  ['keys', { keys: 4 }],
])('when the %s run out, no write is refused, and every difference is reported', (_, limit) => {
  let full = 0;
  const check = (script) => {
    const { devices, conflictsOf } = play(script, { ...BROWSER_QUOTA, ...limit });
    const reported = devices.flatMap((device) => [...device.tooLarge, ...conflictsOf(device).map(([name]) => name)]);
    const differing = NAMES.filter((_, at) => new Set(devices.map((device) => valuesOf(device)[at])).size > 1);
    expect(reported).toEqual(expect.arrayContaining(differing));
    if (devices.some(({ tooLarge }) => tooLarge.length > 0)) full++;
  };
  fc.assert(fc.property(scripts([...ORDINARY, 'editLarge', 'editLarge']), check), RUNS);
  expect(full).toBeGreaterThan(20);
});
