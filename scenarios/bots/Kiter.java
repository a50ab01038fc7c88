import dev.heathold.bots.*;
import dev.heathold.grid.Direction;
import java.util.*;

/** Backs away from zombies that come close, shoots the weakest, and goes home when it is quiet. */
public class Kiter implements Bot {
    private static final double TOO_CLOSE = 2.5;

    @Override
    public List<Order> play(SiegeView view) {
        List<Order> orders = new ArrayList<>();
        for (DefenderView me : view.mine()) {
            orders.add(orderFor(view, me));
        }
        return orders;
    }

    private Order orderFor(SiegeView view, DefenderView me) {
        ZombieView weakest = null;
        for (ZombieView zombie : view.zombies()) {
            if (view.canShoot(me, zombie) && (weakest == null || zombie.health() < weakest.health())) {
                weakest = zombie;
            }
        }
        if (weakest != null && me.readyIn() == 0) {
            return Order.shoot(me.id(), weakest.id()).because("the weakest in sight");
        }
        // A step costs no shot while the gun reloads.
        double lead = view.lead(me.at());
        if (lead < TOO_CLOSE) {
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
        } else if (weakest == null && lead == SiegeView.HORIZON) {
            return Order.goTo(me.id(), me.post()).because("all quiet");
        }
        return Order.stand(me.id()).because("waiting");
    }
}
