package dev.heathold.analysis.sieges;

import dev.heathold.bots.Order;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.render.Figures;
import dev.heathold.report.Result;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names the first of a bot's orders that were passed over, which it finds by playing its sieges again. */
final class Refusals {
    private static final int NAMED = 3;

    private Refusals() {}

    /** One that is refused in tick after tick for one cause is named once. */
    static String inWords(Result.Match match, long count, Workers workers) {
        Map<List<Object>, String> named = new LinkedHashMap<>();
        try (Siege siege = new Siege(match.room(), match.bot().orElse(null), match.seed(), workers)) {
            for (long seed = match.seed(); named.isEmpty() && seed < match.seed() + match.runs(); seed++) {
                if (seed > match.seed()) {
                    siege.reset(seed);
                }
                while (!siege.isOver() && named.size() < NAMED) {
                    Scheduler.stopIfCancelled();
                    Frame frame = siege.step();
                    for (Event event : frame.events()) {
                        if (event instanceof Event.Refused refused && named.size() < NAMED) {
                            Order order = refused.order();
                            named.putIfAbsent(
                                    List.of(order.defender(), order.action(), refused.cause()),
                                    " At tick " + (frame.ticks() - 1) + " of seed " + seed + ", " + describe(order)
                                            + ": " + refused.cause() + ".");
                        }
                    }
                }
            }
        }
        return "Passed over " + Figures.count(count, "illegal order") + "." + String.join("", named.values());
    }

    /** As in {@code goTo (0, 0) for id 0, because "corner"}. Bots number defenders from 0, and so does this. */
    private static String describe(Order order) {
        return order.action().key()
                + order.direction().map(way -> " " + way).orElse("")
                + order.cell().map(cell -> " " + cell).orElse("")
                + order.mate().stream().mapToObj(mate -> " " + mate).findFirst().orElse("")
                + order.zombie().stream()
                        .mapToObj(zombie -> " at zombie " + zombie)
                        .findFirst()
                        .orElse("")
                + " for id " + order.defender()
                + (order.reason().isEmpty() ? "" : ", because " + SafeText.quoted(order.reason()));
    }
}
