package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.sieges.TournamentExperiment;
import dev.heathold.cli.Call;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.grid.Cell;
import dev.heathold.render.OrderCaption;
import dev.heathold.report.Format;
import dev.heathold.scenario.Defender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotChoiceTest {
    @TempDir
    Path home;

    private int saves;

    private Path save(String order) throws IOException {
        Path source = Files.writeString(home.resolve("Mine.java"), """
                import dev.heathold.bots.*;
                public class Mine implements Bot {
                    public java.util.List<Order> play(SiegeView view) {
                        return java.util.List.of(%s);
                    }
                }
                """.formatted(order));
        return Files.setLastModifiedTime(source, java.nio.file.attribute.FileTime.fromMillis(1_000_000L * ++saves));
    }

    private Desk watching(String order) throws IOException {
        Desk desk = new Desk(home);
        desk.work.edited.apply("man", room -> room.withDefenders(List.of(Defender.at(24, 8))));
        desk.dialogs.paths.add(save(order));
        desk.work.bots.chooseFile();
        desk.settle();
        desk.work.playback.step(0);
        desk.settle();
        return desk;
    }

    private static String orderAt(Desk desk, int tick) {
        desk.work.playback.seek(tick);
        desk.settle();
        SiegeMoment moment = desk.work.playback.moment.result.get().orElseThrow();
        return new OrderCaption(
                        moment.room(),
                        moment.frame(),
                        desk.work.playback.followed.get().orElseThrow())
                .words();
    }

    private void resave(Desk desk, String order) throws IOException {
        save(order);
        desk.work.bots.check();
        desk.settle();
    }

    @Test
    void aSaveIsPlayedAtOnceAndABadOneLeavesTheLastGoodOne() throws IOException {
        try (Desk desk = watching("Order.stand(0).because(\"first\")")) {
            assertThat(desk.work.playback.follow(new Cell(3, 3))).isFalse();
            assertThat(desk.work.playback.follow(new Cell(24, 8))).isTrue();
            assertThat(orderAt(desk, 1))
                    .isEqualTo("defender 1: stand. Target: zombie 1 at (18, 0), health 2. Why: first");
            resave(desk, "Order.goTo(0, view.mine().get(0).post()).because(\"second\")");
            assertThat(orderAt(desk, 1))
                    .isEqualTo("defender 1: go to (24, 8). Target: zombie 1 at (18, 0), health 2. Why: second");
            resave(desk, "Order.dance()");
            assertThat(desk.work.bots.problem.get()).contains("Line 4: cannot find symbol", "still plays");
            assertThat(IntStream.range(1, 60).mapToObj(tick -> orderAt(desk, tick)))
                    .anyMatch(words -> words.matches(".*Target: zombie \\d+ at .*, health \\d. Why: second"));
            assertThat(desk.dialogs.heard).isEmpty();
        }
    }

    @Test
    void aSaveOutdatesTheResultsOfTheOldCode() throws IOException {
        try (Desk desk = watching("Order.stand(0)")) {
            Desk.setRuns(desk.work, 2);
            desk.work.experiments.run("simulate");
            desk.settle();
            assertThat(desk.work.experiments.cardOf("simulate").orElseThrow().isCurrent())
                    .isTrue();

            resave(desk, "");
            assertThat(desk.work.experiments.cardOf("simulate").orElseThrow().isCurrent())
                    .isFalse();
            desk.work.experiments.run("simulate");
            desk.settle();
            assertThat(desk.work.experiments.history.entries.get().get(0).change())
                    .isEqualTo("changed the bot");
        }
    }

    @Test
    void theEditorOutlivesABotThatThrows() throws IOException {
        try (Desk desk = watching("Order.stand(1 / (5 - view.tick()) * 0)")) {
            assertThat(desk.work.bots.problem.get()).contains("failed at tick 5", "ArithmeticException", "line 4");
            desk.work.experiments.run("simulate");
            desk.settle();
            assertThat(desk.work.experiments.cards.get()).isEmpty();
            resave(desk, "");
            assertThat(desk.work.bots.problem.get()).isEmpty();
            desk.work.experiments.run("simulate");
            desk.settle();
            assertThat(desk.work.experiments.cards.get().get(0).result.said())
                    .anyMatch(line -> line.contains("Mine.java"));
            assertThat(desk.dialogs.heard).isEmpty();
        }
    }

    @Test
    void theTournamentIsTheCommandLines() throws IOException {
        try (Desk desk = watching("")) {
            Desk.setRuns(desk.work, 3);
            desk.work.choices.words(TournamentExperiment.TACTICS).set(List.of("hold", "kite"));
            desk.work.choices.ruleSets.set(List.of("horde"));
            desk.work.experiments.run("tournament");
            desk.settle();
            Path table = home.resolve("table.csv");
            desk.dialogs.paths.add(table);
            desk.work.exports.export(desk.work.experiments.cards.get().get(0).export(), Format.CSV);
            desk.settle();
            Call call = Call.of(
                    "tournament",
                    "scenarios/two-entrances.json",
                    "--defender",
                    "24,8",
                    "--rules",
                    "horde",
                    "--runs",
                    3,
                    "--tactics",
                    "hold,kite",
                    "--bot",
                    home.resolve("Mine.java"),
                    "--format",
                    "csv");
            assertThat(Files.readString(table).replaceAll("(?m)^[^,]*", ""))
                    .isEqualTo(call.out().replaceAll("(?m)^[^,]*", ""))
                    .hasLineCount(4);
        }
    }
}
