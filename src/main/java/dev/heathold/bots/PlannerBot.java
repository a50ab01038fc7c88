package dev.heathold.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses among the squad's plans by playing each ahead. */
final class PlannerBot implements Bot {
    private static final double TICKS_BETWEEN_PLANS = 8;
    private static final double TICKS_AHEAD = 36;
    private static final double ROLLS = 2;
    private static final double ALARM = 6;

    private SquadBot squad = new SquadBot();
    private int nextPlan;

    @Override
    public List<Order> play(SiegeView view) {
        Situation now = new Situation(view);
        if (view.tick() >= nextPlan && now.mine.stream().anyMatch(defender -> now.lead(defender.at(), ALARM) < ALARM)) {
            List<Plan> plans = new ArrayList<>(
                    List.of(Plan.USUAL, new Plan(Optional.empty(), 0, 1), new Plan(Optional.empty(), 1.6, 1)));
            view.positions().stream().limit(8).forEach(cell -> plans.add(new Plan(Optional.of(cell), 1, 1)));
            Plan best = Plan.USUAL;
            double bestWorth = Double.NEGATIVE_INFINITY;
            for (Plan plan : plans) {
                double worth = 0;
                for (int dice = 0; dice < (int) ROLLS; dice++) {
                    worth += worth(view.playAhead(squad.following(plan), (int) TICKS_AHEAD, dice));
                }
                if (worth > bestWorth) {
                    best = plan;
                    bestWorth = worth;
                }
            }
            squad = squad.following(best);
            nextPlan = view.tick() + (int) TICKS_BETWEEN_PLANS;
        }
        return squad.play(view);
    }

    private static double worth(SiegeView end) {
        double worth = 0;
        for (DefenderView defender : end.team()) {
            worth += defender.isDowned() ? 0.3 : 1 + (double) defender.health() / defender.fullHealth();
        }
        return worth + 0.01 * end.kills();
    }
}
