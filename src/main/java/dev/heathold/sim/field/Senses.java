package dev.heathold.sim.field;

import java.util.List;

/** Whether zombies that must notice are hunting: they have a defender near, or have lately heard or felt a shot. */
public final class Senses {
    private final Battlefield field;
    private final boolean anyListens;

    public Senses(Battlefield field, List<LiveKind> kinds) {
        this.field = field;
        anyListens = kinds.stream().anyMatch(kind -> kind.notice > 0 && kind.hearing > 0);
    }

    /** Has a zombie look round, and returns whether it hunts in this tick. */
    public boolean hunts(LiveZombie zombie) {
        for (int i = 0; i < field.defenders.size(); i++) {
            if (zombie.squaredDistanceTo(field.defenders.get(i)) <= zombie.kind.notice * zombie.kind.notice) {
                zombie.alert(field.tick);
                break;
            }
        }
        zombie.isIdle = field.tick > zombie.alertUntil;
        return !zombie.isIdle;
    }

    /** Alerts those that hear a defender's shot. It carries through whatever a zombie could break. */
    public void hear(LiveDefender shooter) {
        for (int i = 0; anyListens && i < field.zombies.size(); i++) {
            LiveZombie zombie = field.zombies.get(i);
            double hearing = zombie.kind.hearing;
            if (zombie.squaredDistanceTo(shooter) <= hearing * hearing
                    && field.terrain.breachable.walk(zombie.at(), shooter.at()) <= hearing) {
                zombie.alert(field.tick);
            }
        }
    }
}
