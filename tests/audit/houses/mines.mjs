// Rounds of spec/rules/classic-99.json, from players of many habits, against a house that may cheat.
import { createHmac } from "node:crypto";
import { range, sha256 } from "./chance.mjs";

export const CELLS = range(25);

export function cents(hazards, picks, stake) {
    let [top, bottom] = [99n * BigInt(stake), 100n];
    for (let i = 0; i < picks; i++) [top, bottom] = [top * BigInt(25 - i), bottom * BigInt(25 - hazards - i)];
    return Math.min(Number((2n * top + bottom) / (2n * bottom)), 1e8);
}

export function seededLayout(server, client, nonce, hazards) {
    const cells = [...CELLS];
    const blocks = range(Math.ceil(hazards / 8)).map((i) => createHmac("sha256", server).update(`${client}:${nonce}:${i}`).digest());
    const words = Buffer.concat(blocks);
    return range(hazards).flatMap((i) => cells.splice(Math.floor((words.readUInt32BE(4 * i) * cells.length) / 2 ** 32), 1));
}

// Each is given the player, whose `last` round may be undefined.
const STAKING = {
    flat: () => 100,
    varied: (_, chance) => chance.any([10, 50, 100, 500, 2000, 10000]),
    martingale: ({ last }) => (last?.isLost ? Math.min(2 * last.cents, 51200) : 100),
    paroli: ({ last }) => (last && !last.isLost && last.cents < 800 ? 2 * last.cents : 100),
    dust: (_, chance) => 1 + chance.below(3),
};
const SETTING = {
    three: () => 3,
    one: () => 1,
    most: () => 24,
    any: (_, chance) => 1 + chance.below(24),
    tilting: ({ last }) => (last?.isLost ? Math.min(last.hazards + 2, 20) : 2),
};
const DEPTH = {
    one: () => 1,
    few: (_, chance) => 1 + chance.below(5),
    all: () => 24,
    chasing: ({ last }) => (last?.isLost ? last.wanted + 1 : 1),
};
const first = (cells, chance) => [...cells, ...chance.take(CELLS.filter((cell) => !cells.includes(cell)), 25 - cells.length)];
const PICKING = {
    random: (_, chance) => first([], chance),
    inOrder: () => CELLS,
    corners: (_, chance) => first([0, 4, 20, 24, 12], chance),
    lastHazards: ({ last }, chance) => first(last?.layout ?? [], chance),
    awayFromThem: ({ last }, chance) => first(last?.layout ?? [], chance).reverse(),
    untilItLoses: ({ last }, chance) => first(last && !last.isLost ? last.revealed : [], chance),
};

export const usualHabits = () => ({ stake: STAKING.varied, hazards: SETTING.three, depth: DEPTH.few, picks: PICKING.random });
export function anyHabits(chance) {
    const any = (habits) => chance.any(Object.values(habits));
    return { stake: any(STAKING), hazards: any(SETTING), depth: any(DEPTH), picks: any(PICKING) };
}

function rotate(player, chance, plan) {
    player.server = player.next ?? chance.hex();
    player.next = chance.hex();
    if (!plan.nonceRunsOn) player.nonce = plan.firstNonce ?? 0;
}

function drawFromSeeds(round, player, chance, plan) {
    player.nonce ??= 0;
    if (!player.server || chance.real() < plan.rotation) rotate(player, chance, plan);
    if (!player.client || plan.newClients) player.client = chance.hex().slice(0, 12);
    Object.assign(round, { server: player.server, client: player.client, nonce: player.nonce++, next: player.next });
    round.draw = () => seededLayout(round.server, round.client, round.nonce, round.hazards);
}

export const isLosing = (round, layout) => round.picks.some((cell) => layout.includes(cell));

// plan: rounds, players, habits(chance), and optionally rotation (seeds), stops(gain) and deal(round, player, chance).
export function play(plan, chance) {
    const players = range(plan.players).map((name) => ({ name: `p${name}`, habits: plan.habits(chance), balance: 1e10 }));
    const rounds = [];
    for (let gain = 0; rounds.length < plan.rounds && !plan.stops?.(gain); ) {
        const player = chance.any(players);
        const choose = (what) => player.habits[what](player, chance);
        const round = { index: rounds.length, player: player.name, cents: choose("stake"), hazards: choose("hazards") };
        round.wanted = Math.min(choose("depth"), 25 - round.hazards);
        round.picks = choose("picks").slice(0, round.wanted);
        round.draw = () => chance.take(CELLS, round.hazards);
        if (plan.rotation !== undefined) drawFromSeeds(round, player, chance, plan);
        round.layout = plan.deal?.(round, player, chance) ?? round.draw();
        const hit = round.picks.findIndex((cell) => round.layout.includes(cell));
        round.isLost = hit >= 0;
        round.revealed = round.isLost ? round.picks.slice(0, hit + 1) : round.picks;
        round.paid = round.isLost ? 0 : cents(round.hazards, round.wanted, round.cents);
        round.balance = player.balance += round.paid - round.cents;
        gain += round.paid - round.cents;
        rounds.push((player.last = round));
    }
    return rounds;
}

// `shows` says which columns the log has.
export function rowOf(round, shows) {
    const money = (amount) => (amount / 100).toFixed(2);
    const row = { hazards: round.hazards, stake: money(round.cents), revealed: round.revealed, paid: money(round.paid) };
    if (shows.id) row.round = round.id ?? round.index + 1;
    if (shows.player) row.player = round.player;
    if (shows.balance) row.balance = money(round.balance);
    if (shows.layout) row.layout = shows.layout(round) ? round.layout : [];
    if (!round.server) return row;
    const isHidden = round.isHidden;
    Object.assign(row, { server_seed: isHidden ? "" : round.server, client_seed: round.client, nonce: round.nonce });
    if (!shows.noCommitment) row.commitment = round.commitment ?? sha256(round.server);
    if (shows.next) row.next_commitment = sha256(round.next);
    return row;
}
