// Honest logs of Mines, played and exported in every way that we can think of.
import { anyHabits, play, rowOf } from "./mines.mjs";

// Each gives the rows that are exported. Only the first keeps balances in step.
const EXPORTS = {
    asPlayed: (rounds) => rounds,
    newestFirst: (rounds) => rounds.reverse(),
    byPlayer: (rounds) => rounds.sort((a, b) => a.player.localeCompare(b.player)),
    byStake: (rounds) => rounds.sort((a, b) => a.cents - b.cents),
    byPayout: (rounds) => rounds.sort((a, b) => b.paid - a.paid),
    shuffled: (rounds, chance) => chance.take(rounds, rounds.length),
    onlyWins: (rounds) => rounds.filter((round) => !round.isLost),
    lastHalf: (rounds) => rounds.slice(rounds.length >> 1),
};

export function honestLog(chance, rounds) {
    const sometimes = (share) => chance.real() < share;
    const limit = chance.any([2e3, 2e4, 2e5]);
    const plan = {
        rounds: Math.ceil(rounds * chance.any([0.02, 0.2, 1, 1, 2.78])),
        players: chance.any([1, 1, 2, 7, 200]),
        habits: anyHabits,
        stops: chance.any([undefined, undefined, (gain) => gain < -limit, (gain) => Math.abs(gain) > limit]),
        rotation: chance.any([undefined, undefined, undefined, undefined, undefined, 0, 0.01, 1]),
        nonceRunsOn: sometimes(0.3),
        firstNonce: chance.below(2),
        newClients: sometimes(0.2),
    };
    const way = sometimes(0.5) ? "asPlayed" : chance.any(Object.keys(EXPORTS));
    const shows = {
        id: sometimes(0.7),
        player: sometimes(0.7),
        layout: chance.any([undefined, () => true, () => true, (round) => round.isLost]),
        next: sometimes(0.5),
        noCommitment: sometimes(0.2),
    };
    // Two unnamed players' chains, one after the other, are just what a broken chain looks like.
    shows.next &&= shows.player || plan.players === 1 || way === "asPlayed" || way === "newestFirst";
    shows.balance = way === "asPlayed" && (shows.player || plan.players === 1) && sometimes(0.5);
    const played = play(plan, chance);
    if (sometimes(0.3) && !shows.noCommitment) for (const round of played) round.isHidden = round.server === played.at(-1).server;
    const exported = EXPORTS[way]([...played], chance);
    return { name: way, rows: (exported.length ? exported : played).map((round) => rowOf(round, shows)) };
}
