package dev.heathold.bots.tactics;

import dev.heathold.bots.Bot;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends one defender a way for as long as a player says so. It works on what it faces if it can, and else stands and shoots. */
public record SteeredBot(@Nullable Direction way) implements Bot {
    @Override
    public List<Order> play(SiegeView view) {
        DefenderView defender = view.mine().get(0);
        return List.of((way == null ? Order.stand(defender.id()) : orderFor(defender, way, view))
                .because("steered by a player"));
    }

    private static Order orderFor(DefenderView defender, Direction way, SiegeView view) {
        if (view.moves(defender).contains(way)) {
            return Order.move(defender.id(), way);
        }
        Cell faced = defender.at().step(way);
        for (DefenderView mate : view.team()) {
            if (mate.isDowned()
                    && mate.at().equals(faced)
                    && defender.get(Settings.DEFENDER_REVIVE) > 0
                    && view.canMove(defender.at(), way)) {
                return Order.revive(defender.id(), mate.id());
            }
        }
        boolean repairs = defender.get(Settings.DEFENDER_REPAIR) > 0
                && faced.squaredDistanceTo(defender.at()) == 1
                && view.barriers().stream().anyMatch(barrier -> barrier.at().equals(faced) && barrier.needsRepair());
        // One that pushes against a body stands and shoots all the same, and its companions see where it wants to go.
        return repairs
                ? Order.repair(defender.id(), faced)
                : view.canMove(defender.at(), way) ? Order.move(defender.id(), way) : Order.stand(defender.id());
    }
}
