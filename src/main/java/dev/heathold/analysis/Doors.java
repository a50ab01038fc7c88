package dev.heathold.analysis;

import dev.heathold.sim.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What each entrance does to the team, alone and with the others that share its way in.
 *
 * @param all in the scenario's order
 * @param killer the one that stands out both by its bites and by what its zombies cost; none if they can't be told apart
 * @param ways the doorways by which several entrances' zombies come, and others' don't. The most bites come first
 * @param killerWay the one of those that stands out likewise, from the others and from each entrance with a way of its own
 */
public record Doors(List<Door> all, Optional<Door> killer, List<Way> ways, Optional<Way> killerWay) {
    /**
     * One entrance. It has no gains if it wasn't tried: it takes no zombies, is the only one that the first wave can use,
     * or is one of many with few bites.
     *
     * @param entrance from 0, in the scenario's order
     * @param biteShare of the bites that hit
     * @param gainElsewhere the waves gained by shutting it, with its zombies sent to the others
     * @param gainGone the waves gained if its zombies never come
     */
    public record Door(
            int entrance, Estimate biteShare, Optional<Estimate> gainElsewhere, Optional<Estimate> gainGone) {}

    /** Several entrances whose zombies get to the team through one doorway, judged together as a {@link Door} is. */
    public record Way(
            Chokepoint doorway,
            List<Integer> entrances,
            Estimate biteShare,
            Optional<Estimate> gainElsewhere,
            Optional<Estimate> gainGone) {}

    /** Copies the lists. */
    public Doors {
        all = List.copyOf(all);
        ways = List.copyOf(ways);
    }

    /** Returns them with the most bites first. */
    public List<Door> byBites() {
        return all.stream()
                .sorted(Comparator.comparingDouble(door -> -door.biteShare.mean()))
                .toList();
    }
}
