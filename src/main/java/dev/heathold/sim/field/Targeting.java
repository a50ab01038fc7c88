package dev.heathold.sim.field;

import dev.heathold.grid.world.Sightlines;
import dev.heathold.grid.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what defenders can shoot. Most looks find nothing, so it keeps a log of zombies' steps, and looks only at new ones. */
public final class Targeting {
    private static final int CROWD = 24;
    private static final int LOGGED = 32;

    private final World world;
    private final List<LiveZombie> zombies;

    /** One for each place in the team. They outlast a run, since the next mostly has the same posts. */
    private final List<SightMemory> sights = new ArrayList<>();

    /** The last cells that zombies came onto, each as its column and its row, and how many there have been. */
    private final int[] arrivals = new int[LOGGED];

    private long arrivalCount;

    Targeting(World world, List<LiveZombie> zombies) {
        this.world = world;
        this.zombies = zombies;
    }

    SightMemory sightOf(int defender) {
        while (sights.size() <= defender) {
            sights.add(new SightMemory(world));
        }
        sights.get(defender).sawNoneAfter = SightMemory.NEVER;
        return sights.get(defender);
    }

    /** Returns the nearest zombie in sight and in range of a defender; the oldest of equals. */
    public @Nullable LiveZombie nearestTo(LiveDefender defender) {
        int index = defender.index;
        int x = defender.x;
        int y = defender.y;
        if (zombies.isEmpty()) {
            return null;
        }
        SightMemory memory = defender.sight.from(index);
        LiveZombie nearest = null;
        int limit = (int) defender.rangeSquared + 1;
        int least = 0;
        if (memory.sawNoneAfter == arrivalCount
                || (isLogged(memory.sawNoneAfter) && !seesAnArrival(defender, memory.sawNoneAfter, limit))) {
            memory.sawNoneAfter = arrivalCount;
            return null;
        }
        // In a crowd it is quicker to look outward over the cells in sight, and then to find who stands that near.
        int[] inSight = zombies.size() > CROWD ? memory.nearestFirst(limit) : null;
        if (inSight != null) {
            int seen = 0;
            while (seen < inSight.length && !world.bodies().has(inSight[seen], Battlefield.ZOMBIE)) {
                seen += 2;
            }
            least = seen < inSight.length ? inSight[seen + 1] : limit;
            limit = Math.min(limit, least + 1);
        }
        Sightlines sight = world.sightFrom(index);
        for (int i = 0, count = zombies.size(); i < count && limit > least; i++) {
            LiveZombie zombie = zombies.get(i);
            int dx = zombie.x - x;
            int dy = zombie.y - y;
            if (dx * dx + dy * dy < limit && sight.sees(dx, dy)) {
                limit = dx * dx + dy * dy;
                nearest = zombie;
            }
        }
        memory.sawNoneAfter = nearest == null ? arrivalCount : SightMemory.NEVER;
        return nearest;
    }

    private boolean isLogged(long arrival) {
        return arrivalCount - arrival < Math.min(zombies.size(), LOGGED);
    }

    /** One that had no target need only look where zombies have stepped since. */
    private boolean seesAnArrival(LiveDefender defender, long since, int limit) {
        Sightlines sight = world.sightFrom(defender.index);
        for (long arrival = since; arrival < arrivalCount; arrival++) {
            int cell = arrivals[(int) arrival & (LOGGED - 1)];
            int dx = (cell >> 16) - defender.x;
            int dy = (cell & 0xFFFF) - defender.y;
            if (dx * dx + dy * dy < limit && sight.sees(dx, dy)) {
                return true;
            }
        }
        return false;
    }

    void logArrival(LiveZombie zombie) {
        arrivals[(int) arrivalCount++ & (LOGGED - 1)] = (zombie.x << 16) | zombie.y;
    }

    public boolean canShoot(LiveDefender defender, LiveZombie zombie) {
        int dx = zombie.x - defender.x;
        int dy = zombie.y - defender.y;
        return zombie.health > 0
                && dx * dx + dy * dy <= defender.rangeSquared
                && world.sightFrom(defender.index).sees(dx, dy);
    }
}
