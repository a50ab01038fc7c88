package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Chooses among a squad's plans by playing each ahead. What it may spend is counted in work, so runs repeat. */
final class PlannerBot implements Bot {
    private static final int TICKS_BETWEEN_PLANS = 8;
    /** It looks as far ahead as the zombies take to walk this many cells, within limits. */
    private static final double CELLS_AHEAD = 22;

    private static final int MIN_TICKS_AHEAD = 36;
    private static final int MAX_TICKS_AHEAD = 64;
    private static final int REFUGES_TRIED = 6;
    private static final int FINALISTS = 3;
    private static final int MAX_ROLLS = 3;

    /** It plans only while a zombie is within this walk. */
    private static final double ALARM = 6;

    /** The work that each tick of the siege earns, and the most that can be saved. A body played for a tick costs 1. */
    private static final int WORK_A_TICK = 3500;

    private static final int MOST_SAVED = 100 * WORK_A_TICK;

    // What an ending is worth, where a defender on its feet counts 1.
    private static final double FOR_FULL_HEALTH = 1;
    private static final double FOR_ONE_DOWNED = 0.3;
    private static final double FOR_A_WAY_OUT = 0.3;
    private static final double FOR_DISTANCE = 0.1;
    private static final double PER_TICK_OF_SHOOTING_LEFT = 0.02;
    private static final double FOR_NO_CHANGE = 0.03;

    /** A plan, with the sum of its endings' worths. */
    private record Tried(Plan plan, double worth) {}

    private final SquadBot squad = new SquadBot();
    private Plan plan = Plan.USUAL;
    private long savings = MOST_SAVED;
    private int nextPlan;

    @Override
    public List<Order> play(SiegeView view) {
        savings = Math.min(MOST_SAVED, savings + WORK_A_TICK);
        if (view.tick() >= nextPlan && savings > 0) {
            Situation now = new Situation(view);
            boolean isThreatened = now.mine.stream().anyMatch(defender -> now.lead(defender.at(), ALARM) < ALARM);
            if (isThreatened || !plan.equals(Plan.USUAL)) {
                plan = isThreatened ? choose(now) : Plan.USUAL;
                squad.follow(plan);
                nextPlan = view.tick() + TICKS_BETWEEN_PLANS;
            }
        }
        return squad.play(view);
    }

    /** Plays every plan once, and the best few again, since one roll of the dice may flatter a plan. */
    private Plan choose(Situation now) {
        int ticks = (int) Math.max(
                MIN_TICKS_AHEAD,
                Math.min(MAX_TICKS_AHEAD, CELLS_AHEAD / now.paceAt(now.leader().at())));
        List<Tried> field = plans(now).stream().map(one -> new Tried(one, 0)).toList();
        for (int dice = 0; dice < MAX_ROLLS && savings > 0; dice++) {
            List<Tried> played = new ArrayList<>();
            for (Tried tried : field) {
                SiegeView end = now.view.playAhead(rehearsing(tried.plan, now.view.tick() + ticks / 2), ticks, dice);
                savings -= (long) ticks * (now.zombies.size() + 4L * now.team.size());
                played.add(new Tried(
                        tried.plan, tried.worth + worth(end, now) + (tried.plan.equals(plan) ? FOR_NO_CHANGE : 0)));
            }
            played.sort(Comparator.comparingDouble(tried -> -tried.worth));
            field = played.subList(0, Math.min(FINALISTS, played.size()));
        }
        return field.get(0).plan;
    }

    /** Returns a squad that follows a plan up to a tick, and then does as it thinks best. */
    private Bot rehearsing(Plan tried, int until) {
        SquadBot copy = squad.following(tried);
        return view -> {
            if (view.tick() == until) {
                copy.follow(Plan.USUAL);
            }
            return copy.play(view);
        };
    }

    private List<Plan> plans(Situation now) {
        List<Plan> plans = new ArrayList<>(List.of(
                plan, Plan.USUAL, Plan.USUAL.keeping(0), plan.keeping(0.6), plan.keeping(1), plan.keeping(1.7)));
        List<Cell> refuges = squad.waysBack(now);
        for (int place = 0; place < Math.min(REFUGES_TRIED, refuges.size()); place++) {
            // The likeliest few, and in turn some of the rest, which the squad would never choose.
            int rank = place < REFUGES_TRIED / 2
                    ? place
                    : (place * refuges.size() / REFUGES_TRIED * 2 + now.view.tick() / TICKS_BETWEEN_PLANS)
                            % refuges.size();
            plans.add(Plan.fallingBackTo(refuges.get(rank)).keeping(place % 2 == 0 ? 1 : 1.7));
            plans.add(Plan.runningTo(refuges.get(rank)));
        }
        if (now.team.stream().anyMatch(DefenderView::isDowned)) {
            plans.addAll(List.of(plan.daring(0), plan.daring(1), plan.daring(4)));
        }
        return plans.stream().distinct().toList();
    }

    private static double worth(SiegeView end, Situation now) {
        if (end.isLost()) {
            // Of two defeats, the later is the better.
            return end.tick() - now.view.tick() - MAX_TICKS_AHEAD;
        }
        double worth = 0;
        for (DefenderView defender : end.team()) {
            double weight = defender.get(Settings.DEFENDER_VITAL) ? now.team.size() : 1;
            worth += weight
                    * (defender.isDowned()
                            ? FOR_ONE_DOWNED
                            : 1
                                    + FOR_FULL_HEALTH * defender.health() / defender.fullHealth()
                                    + FOR_A_WAY_OUT * end.waysOut(defender.at())
                                    + FOR_DISTANCE * (1 - end.danger(defender.at())));
        }
        double firepower = now.team.stream()
                .mapToDouble(one -> one.range() == 0
                        ? 0
                        : one.get(Settings.DEFENDER_DAMAGE)
                                * one.get(Settings.DEFENDER_ACCURACY)
                                / one.get(Settings.DEFENDER_RELOAD))
                .sum();
        return worth + (firepower == 0 ? 0 : PER_TICK_OF_SHOOTING_LEFT * damageDone(end, now) / firepower);
    }

    /** Returns the health taken from zombies. Those that came and died meanwhile count as average ones. */
    private static double damageDone(SiegeView end, Situation now) {
        double before = now.zombies.stream().mapToDouble(ZombieView::health).sum();
        int newest = now.zombies.get(now.zombies.size() - 1).id();
        double done = before;
        int killedOfTheOld = now.zombies.size();
        for (ZombieView zombie : end.zombies()) {
            done += zombie.id() <= newest ? -zombie.health() : zombie.fullHealth() - zombie.health();
            killedOfTheOld -= zombie.id() <= newest ? 1 : 0;
        }
        return done + (end.kills() - now.view.kills() - killedOfTheOld) * before / now.zombies.size();
    }
}
