package dev.heathold.grid.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.RandomRules;
import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Siege;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whatever is kept of walks gives the lengths of a new flood. */
class KeptWalksTest {
    private static long[] lengthsOf(Flood flood) {
        return IntStream.range(0, flood.grid().indexCount())
                .mapToLong(flood::lengthTo)
                .toArray();
    }

    @Test
    void aFloodThatIsShortenedAsBarriersGiveWayIsTheNewFlood() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            Grid map = Rooms.noise(seed, 24, 16, 1).grid();
            List<Cell> floor = new ArrayList<>(Rooms.walkable(map));
            Collections.shuffle(floor, random);
            World world = World.changing(map, new BitSet(), seed % 4 != 0);
            long[] penalties = new long[world.flat().indexCount()];
            FlatGrid costed = world.flat().withPenalties(index -> penalties[index]);
            int[] barriers = floor.subList(2, floor.size() / 3).stream()
                    .mapToInt(costed::index)
                    .toArray();
            for (int index : barriers) {
                penalties[index] = random.nextInt(40) * Flood.ONE / 3;
                world.setBarrier(index, random.nextBoolean() ? World.Access.SHUT : World.Access.BREAKABLE, true);
            }
            Flood kept = new Flood(costed).startFrom(floor.subList(0, 2)).finish();
            for (int turn = 0; turn < 40; turn++) {
                IntList eased = new IntList();
                random.ints(1 + turn % 3, 0, barriers.length)
                        .map(place -> barriers[place])
                        .forEach(index -> {
                            penalties[index] /= 2;
                            eased.add(index);
                            if (random.nextBoolean()) {
                                world.setBarrier(index, World.Access.OPEN, true);
                            }
                        });
                kept.shortenRound(eased);
                assertThat(lengthsOf(kept))
                        .as("seed %d, turn %d", seed, turn)
                        .isEqualTo(lengthsOf(
                                new Flood(costed).startFrom(floor.subList(0, 2)).finish()));
            }
        }
    }

    @Test
    void aMendedBarrierBringsItsRevisionAndItsWalksBack() {
        World world = World.changing(Grid.parse("...", ".#.", "..."), new BitSet(), true);
        int gap = world.flat().index(1, 0);
        List<Long> revisions = new ArrayList<>();
        List<Double> walks = new ArrayList<>();
        for (World.Access access : List.of(World.Access.SHUT, World.Access.OPEN, World.Access.SHUT)) {
            world.setBarrier(gap, access, false);
            revisions.add(world.revision());
            walks.add(world.walk(new Cell(0, 0), new Cell(2, 0)));
        }
        assertThat(walks).containsExactly(6.0, 2.0, 6.0);
        assertThat(revisions.get(0)).isEqualTo(revisions.get(2)).isNotEqualTo(revisions.get(1));
    }

    @Test
    void siegesThatShareTheirWalksPlayAsTheyWouldAlone() {
        for (int seed = 0; seed < 30; seed++) {
            Scenario room = RandomRules.scenario(seed);
            Siege first = new Siege(room, 1);
            first.finish();
            assertThat(first.another(2).finish()).isEqualTo(new Siege(room, 2).finish());
        }
    }
}
