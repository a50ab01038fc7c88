package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SupplyView;
import dev.heathold.scenario.Supply;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who goes to which supply in one tick. One that is low goes in a lull, and one that is nearly out goes at once. */
final class Resupply {
    /** Shares of what a defender can carry, or of its health. */
    private static final double LOW = 0.6;

    private static final double NEARLY_OUT = 0.1;

    /** A supply within this walk is worth going to even in a fight, for one that is low. */
    private static final double AT_HAND = 3;

    private final Situation now;
    private final Map<Integer, SupplyView> goals = new HashMap<>();

    Resupply(Situation now) {
        this.now = now;
        // A supply that takes time to come back goes to whoever needs it most.
        for (Supply.Goods goods : Supply.Goods.values()) {
            Stream.of(now.mine)
                    .filter(defender ->
                            defender.speed() > 0 && shareOf(goods, defender) < LOW && !goals.containsKey(defender.id()))
                    .sorted(Comparator.comparingDouble(defender -> shareOf(goods, defender)))
                    .forEachOrdered(defender -> nearest(goods, defender)
                            .filter(supply -> isWorthIt(defender, supply))
                            .ifPresent(supply -> goals.put(defender.id(), supply)));
        }
    }

    private static double shareOf(Supply.Goods goods, DefenderView defender) {
        return goods == Supply.Goods.AMMO ? defender.ammoLeft() : (double) defender.health() / defender.fullHealth();
    }

    private double walk(DefenderView defender, SupplyView supply) {
        return now.view.walk(defender.at(), supply.at());
    }

    private Optional<SupplyView> nearest(Supply.Goods goods, DefenderView defender) {
        List<SupplyView> supplies = now.view.supplies();
        return IntStream.range(0, supplies.size())
                .filter(number -> now.view.scenario().supplies().get(number).get(Supply.EVERY) == 0
                        || !goals.containsValue(supplies.get(number)))
                .mapToObj(supplies::get)
                .filter(supply -> supply.gives() == goods
                        && Double.isFinite(walk(defender, supply))
                        && supply.backIn() <= walk(defender, supply) / defender.speed()
                        && !isBlocked(supply))
                .min(Comparator.comparingDouble(supply -> walk(defender, supply)));
    }

    /** Returns whether someone stands on it who won't make way. */
    private boolean isBlocked(SupplyView supply) {
        return Stream.of(now.team)
                .anyMatch(mate -> mate.at().equals(supply.at()) && (mate.speed() == 0 || !now.commands(mate)));
    }

    private boolean isWorthIt(DefenderView defender, SupplyView supply) {
        return walk(defender, supply) <= AT_HAND
                || (supply.gives() == Supply.Goods.AMMO && defender.ammoLeft() <= NEARLY_OUT)
                || (!now.hasTarget(defender) && now.horde.lead(defender.at(), Situation.QUIET) >= Situation.QUIET);
    }

    /** Sends one to fetch something, or has it make way for a team-mate who is. */
    void direct(DefenderView defender, Intent intent) {
        SupplyView goal = goals.get(defender.id());
        if (goal != null) {
            intent.goTo(goal.at(), goal.gives() == Supply.Goods.AMMO ? "fetching ammunition" : "fetching health");
            return;
        }
        for (DefenderView mate : now.mine) {
            SupplyView wanted = goals.get(mate.id());
            if (wanted != null && walk(mate, wanted) <= AT_HAND && walk(defender, wanted) < walk(mate, wanted)) {
                now.view.moves(defender).stream()
                        .filter(way -> now.view.walk(defender.at().step(way), wanted.at()) > walk(defender, wanted))
                        .max(Comparator.comparingDouble(
                                way -> now.horde.lead(defender.at().step(way), Situation.QUIET)))
                        .ifPresent(way -> intent.move(way, "making way at a supply"));
                return;
            }
        }
    }
}
