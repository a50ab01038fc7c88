package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.RandomRules;
import dev.heathold.Rooms;
import dev.heathold.bots.Bot;
import dev.heathold.bots.Bots;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The caller owns the loop: reset, step with orders, close. */
class DrivenSiegeTest {
    private static Result drive(Siege siege, Bot bot) {
        while (!siege.isOver()) {
            siege.step(bot.play(siege.view()));
        }
        return siege.finish();
    }

    @ParameterizedTest
    @EnumSource(
            value = Tactic.class,
            names = {"HOLD", "FALLBACK", "FOCUS", "KITE", "SQUAD"})
    void aTacticPlaysTheSameFromOutsideAsFromWithin(Tactic tactic) {
        Scenario room = Rooms.drawn("E....#....", ".......D..", ".......D..", "E....#....")
                .with(Settings.WAVE_GROWTH, 3);
        try (Siege siege = new Siege(room, 99)) {
            for (long seed = 1; seed <= 3; seed++) {
                siege.reset(seed);
                assertThat(drive(siege, Bots.of(tactic)))
                        .isEqualTo(new Siege(room.with(Settings.TACTIC, tactic), seed).finish());
            }
        }
    }

    @Test
    void aResetLeavesNothingOfTheLastRun() {
        for (long seed = 1; seed <= 20; seed++) {
            Scenario room = RandomRules.scenario(seed);
            try (Siege siege = new Siege(room, 7)) {
                siege.finish();
                siege.reset(seed);
                assertThat(siege.finish()).isEqualTo(new Siege(room, seed).finish());
            }
        }
    }

    @Test
    void aBotsZombieWalksFollowADoorThatOpensAndIsShutAgainInTheNextRun() {
        Scenario room = Rooms.drawn("E....D", ".####.", "......")
                .withBarriers(
                        List.of(Barrier.of(List.of(new Cell(2, 0)), Barrier.HEALTH.is(0), Barrier.OPENS_AT_WAVE.is(2))))
                .with(Settings.DEFENDER_HEALTH, 999);
        try (Siege siege = new Siege(room, 1)) {
            for (int run = 0; run < 2; run++) {
                siege.reset(1);
                assertThat(siege.view().zombieWalk(new Cell(0, 0), new Cell(5, 0)))
                        .isEqualTo(9);
                while (siege.view().wave() < 2) {
                    siege.step(List.of());
                }
                assertThat(siege.view().zombieWalk(new Cell(0, 0), new Cell(5, 0)))
                        .isEqualTo(5);
            }
        }
    }
}
