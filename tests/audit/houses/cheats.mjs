// Houses that cheat at Mines. Every payout is right, and each layout fits how its round ended.
import { range, sha256 } from "./chance.mjs";
import { CELLS, cents, isLosing, play, rowOf, usualHabits } from "./mines.mjs";

// Moves a hazard under the last pick of a round that would have been won.
const steals = (share, when = () => true) => (round, player, chance) => {
    const layout = round.draw();
    if (isLosing(round, layout) || !when(round, player) || chance.real() >= share) return layout;
    round.isStolen = true;
    return [round.picks.at(-1), ...layout.slice(1)];
};
const redraws = (share, dislikes) => (round, player, chance) => {
    const layout = round.draw();
    return dislikes(round, layout, player) && chance.real() < share ? round.draw() : layout;
};
const sometimes = (share, deal) => (round, player, chance) => (chance.real() < share ? deal(round, player, chance) : undefined);
const safeLayout = (round, chance) => chance.take(CELLS.filter((cell) => !round.picks.includes(cell)), 3);
const middle = (rounds) => rounds[rounds.length >> 1];

function chainSeeds(rounds) {
    let seed = sha256("end");
    for (const round of [...rounds].reverse()) round.server = seed = sha256(seed);
}

// Each is [the check that must fail, the plan]. `doctor` edits the rounds after play.
export const CHEATS = {
    "1 win in 5 stolen": ["luck", { deal: steals(0.2) }],
    "1 win in 10 stolen": ["luck", { deal: steals(0.1) }],
    "1 win in 20 stolen": ["luck", { deal: steals(0.05) }],
    "1 win in 5 stolen, no layouts": ["luck", { deal: steals(0.2), shows: { layout: undefined } }],
    "half the wins at the top stake": ["luck", { deal: steals(0.5, (round) => round.cents === 10000) }],
    "every win of 150 or more": ["luck", { deal: steals(1, (round) => round.cents === 10000 && round.wanted >= 4) }],
    "half the wins at the fifth pick": ["luck", { deal: steals(0.5, (round) => round.wanted === 5) }],
    "most wins of one player in 20": ["luck", { players: 20, deal: steals(0.8, (round) => round.player === "p7") }],
    "every win for 100 rounds": ["luck", { deal: steals(1, (round) => round.index >= 700 && round.index < 800) }],
    "half the wins after a win": ["luck", { deal: steals(0.5, (_, { last }) => last && !last.isLost) }],
    "every win in one round of 20": ["luck", { deal: steals(1, (round) => round.index % 20 === 7) }],
    "every win that would put a player 20 ahead": ["luck", {
        players: 20,
        deal: steals(1, (round, player) => player.balance - 1e10 + cents(3, round.wanted, round.cents) - round.cents >= 2000),
    }],
    "no loss in a player's first three rounds": ["luck", {
        players: 100,
        deal: (round, player, chance) => ((player.played = (player.played ?? 0) + 1) <= 3 ? safeLayout(round, chance) : undefined),
    }],
    "a lure, and then a squeeze": ["luck", {
        deal: (round, player, chance) => (round.index < 1000 ? redraws(1, isLosing) : steals(0.3))(round, player, chance),
    }],
    "a second draw for 1 win in 2": ["luck", { deal: redraws(0.5, (round, layout) => !isLosing(round, layout)) }],
    "an insider who sees the layout": ["luck", {
        players: 20,
        deal: (round, _, chance) => round.player === "p3" ? safeLayout(round, chance) : undefined,
    }],
    "one layout": ["luck", { deal: () => [0, 1, 2] }],
    "a pool of 500 layouts": ["luck", { deal: (round, player, chance) => ((player.pool ??= [])[chance.below(500)] ??= round.draw()) }],
    "a cell that is never a hazard": ["luck", { deal: (_, __, chance) => chance.take(range(24), 3) }],
    "a shuffle by random comparisons": ["luck", { deal: (_, __, chance) => [...CELLS].sort(() => chance.real() - 0.5).slice(0, 3) }],
    "1 layout in 5 in a row of cells": ["luck", { deal: sometimes(0.2, (_, __, chance) => { const at = chance.below(25); return range(3, at).map((cell) => cell % 25); }) }],
    "1 layout in 50 kept for a second round": ["luck", { deal: sometimes(0.02, (_, { last }) => last?.layout) }],
    "hazards at the last picks": ["luck", {
        shows: { balance: true },
        deal: redraws(1, (_, layout, { last }) => !last?.revealed.some((cell) => layout.includes(cell))),
    }],
    "stolen wins with blank seeds": ["luck", {
        rotation: 0.01,
        deal: steals(0.06),
        doctor: (rounds) => rounds.forEach((round) => (round.isHidden = round.isStolen)),
    }],
    "a nonce used twice": ["nonce", {
        rotation: 0,
        deal: (round) => void (round.nonce = round.index === 1500 ? 20 : round.nonce),
    }],
    "a win paid twice": ["id", { doctor: (rounds) => rounds.push(rounds.find((round) => !round.isLost)) }],
    "a stake taken twice": ["id", { players: 5, doctor: (rounds) => rounds.push(rounds.find((round) => round.isLost)) }],
    "nonces passed over": ["nonce", {
        rotation: 0.01,
        deal: (round, player) => void (round.index % 300 === 150 && (round.nonce = player.nonce++)),
    }],
    "a seed swapped for one round": ["chain", {
        rotation: 0,
        shows: { player: false },
        deal: (round, _, chance) => void (round.index === 900 && (round.server = chance.hex())),
    }],
    "a seed that was not announced": ["chain", {
        rotation: 0.02,
        shows: { next: true },
        deal: (round, player, chance) => void (round.index === 900 && (round.server = player.server = chance.hex())),
    }],
    "a seed off its hash chain": ["chain", {
        rotation: 1,
        deal(round, player, chance) {
            if (!player.chain) chainSeeds((player.chain = range(this.rounds).map(() => ({}))));
            round.server = round.index === 900 ? chance.hex() : player.chain[round.index].server;
        },
    }],
    "a seed that is not the committed one": ["commitment", {
        rotation: 1,
        doctor: (rounds) => (middle(rounds).commitment = sha256("another")),
    }],
};

export function cheatingLog(name, chance, count) {
    const plan = { rounds: count, players: 1, habits: usualHabits, ...CHEATS[name][1] };
    const rounds = play(plan, chance);
    plan.doctor?.(rounds);
    return rounds.map((round) => rowOf(round, { id: true, player: true, layout: () => true, ...plan.shows }));
}
