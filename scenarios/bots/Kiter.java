import dev.heathold.bots.*;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Settings;
import java.util.*;

/** Backs away from zombies while its gun isn't ready, and goes home to refill when it is quiet. */
public class Kiter implements Bot {
    private static final double TOO_CLOSE = 3;

    @Override
    public List<Order> play(SiegeView view) {
        List<Order> orders = new ArrayList<>();
        for (DefenderView me : view.mine()) {
            orders.add(orderFor(view, me));
        }
        return orders;
    }

    private Order orderFor(SiegeView view, DefenderView me) {
        boolean hasTarget = view.zombies().stream().anyMatch(zombie -> view.canShoot(me, zombie));
        double lead = view.lead(me.at());
        if (lead < TOO_CLOSE && me.readyIn() > 0) {
            Direction away = null;
            for (Direction way : view.moves(me)) {
                if (view.lead(me.at().step(way)) > lead) {
                    lead = view.lead(me.at().step(way));
                    away = way;
                }
            }
            if (away != null) {
                return Order.move(me.id(), away).because("too close");
            }
        } else if (!hasTarget && lead == SiegeView.HORIZON) {
            Order home = Order.goTo(me.id(), me.post()).because("all quiet");
            boolean isLow = !me.isRefilling() && me.shots() < me.get(Settings.DEFENDER_MAGAZINE);
            return isLow ? home.refilling() : home;
        }
        return Order.stand(me.id()).because("holding");
    }
}
