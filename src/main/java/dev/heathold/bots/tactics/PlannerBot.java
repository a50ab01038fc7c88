package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A squad that plays its usual way ahead, and when that would hurt, tries other plans. What it may spend is counted in
 * work and not in time, so runs repeat.
 */
public final class PlannerBot extends SquadBot {
    private static final int TICKS_BETWEEN_PLANS = 8;

    /** It plans only while a zombie is within this walk. */
    private static final double ALARM = 7;

    /** It looks as far ahead as the zombies take to walk this many cells, within limits. */
    private static final double CELLS_AHEAD = 22;

    private static final int MIN_TICKS_AHEAD = 36;
    private static final int MAX_TICKS_AHEAD = 64;

    private static final int REFUGES_TRIED = 6;
    private static final int FINALISTS = 4;
    private static final int ROLLS = 4;
    private static final int CHECKS = 2;

    /** Another plan must end this much better than the usual one, or it is only the dice that favour it. */
    private static final double FOR_THE_USUAL = 0.05;

    /** The work that each tick earns, and the most that can be saved. Playing a zombie for a tick costs 1. */
    private static final int WORK_A_TICK = 2500;

    private static final int MOST_SAVED = 400 * WORK_A_TICK;
    private static final int WORK_OF_A_DEFENDER = 8;

    /** A plan, with the sum of its endings' worths. */
    private record Tried(Plan plan, double worth) {}

    private long savings = MOST_SAVED;
    private int nextPlan;

    @Override
    void fight() {
        savings = Math.min(MOST_SAVED, savings + WORK_A_TICK);
        if (now.view.tick() >= nextPlan && now.view.canPlayAhead()) {
            boolean plans = savings > 0
                    && Stream.of(now.mine).anyMatch(defender -> now.horde.lead(defender.at(), ALARM) < ALARM);
            if (plans || !plan.equals(Plan.USUAL)) {
                follow(plans ? choose() : Plan.USUAL);
                nextPlan = now.view.tick() + TICKS_BETWEEN_PLANS;
            }
        }
        super.fight();
        if (!plan.equals(Plan.USUAL)) {
            for (DefenderView defender : now.mine) {
                intentOf(defender).reason += ", as planned";
            }
        }
    }

    @Override
    boolean restsInLulls() {
        return false;
    }

    @Override
    Tactician copy() {
        PlannerBot copy = remembered(new PlannerBot());
        copy.savings = savings;
        copy.nextPlan = nextPlan;
        return copy;
    }

    /** Plays every plan once, and the best few again, since one roll of the dice may flatter a plan. */
    private Plan choose() {
        int ticks = (int) Math.max(
                MIN_TICKS_AHEAD,
                Math.min(
                        MAX_TICKS_AHEAD,
                        CELLS_AHEAD / now.horde.paceAt(now.middle().at())));
        Prospects prospects = new Prospects(now, ticks);
        if (IntStream.range(0, CHECKS)
                .allMatch(dice -> prospects.isHarmless(rehearse(Plan.USUAL, ticks, ROLLS + dice)))) {
            return Plan.USUAL;
        }
        List<Tried> field = plans().stream().map(one -> new Tried(one, 0)).toList();
        for (int dice = 0; dice < ROLLS; dice++) {
            List<Tried> played = new ArrayList<>();
            for (Tried tried : field) {
                double worth = prospects.worth(rehearse(tried.plan, ticks, dice))
                        + (tried.plan.equals(Plan.USUAL) ? FOR_THE_USUAL : 0);
                played.add(new Tried(tried.plan, tried.worth + worth));
            }
            played.sort(Comparator.comparingDouble(tried -> -tried.worth));
            field = IntStream.range(0, played.size())
                    .filter(place -> place < FINALISTS || played.get(place).plan.equals(Plan.USUAL))
                    .mapToObj(played::get)
                    .toList();
        }
        return field.get(0).plan;
    }

    /** Plays a squad ahead that follows a plan for half the time, and then goes its usual way. */
    private SiegeView rehearse(Plan tried, int ticks, int dice) {
        savings -= ticks * (now.zombies.size() + (long) WORK_OF_A_DEFENDER * now.team.length);
        SquadBot copy = ahead(remembered(new SquadBot()));
        copy.follow(tried);
        int until = now.view.tick() + ticks / 2;
        return now.view.playAhead(
                view -> {
                    if (view.tick() == until) {
                        copy.follow(Plan.USUAL);
                    }
                    return copy.play(view);
                },
                ticks,
                dice);
    }

    private List<Plan> plans() {
        List<Plan> plans = new ArrayList<>(List.of(
                Plan.USUAL, plan, Plan.USUAL.keeping(0), plan.keeping(0.6), plan.keeping(1), plan.keeping(1.7)));
        List<Cell> refuges = waysBack();
        for (int i = 0; i < Math.min(REFUGES_TRIED, refuges.size()); i++) {
            // The likeliest few, and in turn some of the rest, which the squad would never choose.
            int rank = i < REFUGES_TRIED / 2
                    ? i
                    : (2 * i * refuges.size() / REFUGES_TRIED + now.view.tick() / TICKS_BETWEEN_PLANS) % refuges.size();
            plans.add(Plan.fallingBackTo(refuges.get(rank)).keeping(i % 2 == 0 ? 1 : 1.7));
            plans.add(Plan.runningTo(refuges.get(rank)));
        }
        if (Stream.of(now.team).anyMatch(DefenderView::isDowned)) {
            plans.addAll(List.of(plan.daring(0), plan.daring(1), plan.daring(4)));
        }
        return plans.stream().distinct().toList();
    }
}
