package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.catalogue.Catalogue;
import dev.heathold.cli.Call;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import javafx.scene.control.Spinner;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One class and one registration give an experiment its command, its place in the editor and every format. */
class NewExperimentTest {
    private static final String ROOM = "scenarios/two-entrances.json";
    private static final Catalogue CATALOGUE = Catalogue.BUILT_IN.with("doors", Doorways::new);

    private static final class Doorways implements Experiment {
        private static final Parameter<Integer> MOST =
                Parameter.whole("most", "N", 5, 1, 9, "How many to list").inEditor("Up to");

        @Override
        public Declaration declaration() {
            return new Declaration("Doorways", "List the entrances.")
                    .taking(MOST)
                    .on(Declaration.Page.REVIEW, "List the doorways");
        }

        @Override
        public Result run(Request request) {
            Scenario room = request.room().scenario();
            List<Entrance> listed =
                    room.entrances().stream().limit(request.get(MOST)).toList();
            return new Result("doorways", room)
                    .say("Here are " + listed.size() + " <of them>.")
                    .table(new Table<>("doorways", listed)
                            .place(room, door -> Optional.of(door.cells().get(0)))
                            .number("width", 0, door -> door.cells().size()));
        }
    }

    @Test
    void itHasACommandWithHelpAndFlags() {
        assertThat(Call.offering(CATALOGUE, "--help").out()).containsPattern("doors +List the entrances");
        assertThat(Call.offering(CATALOGUE, "doors", "--help").out())
                .contains("--most=N", "How many to list; by default, 5.", "--rules");
        assertThat(Call.offering(CATALOGUE, "doors", ROOM, "--most", 0))
                .extracting(Call::exit, Call::err)
                .containsExactly(2, "heathold: --most must be from 1 to 9, not 0.\n");
    }

    @Test
    void itHasEveryFormat(@TempDir Path folder) throws IOException {
        Function<String, String> as = format -> Call.offering(CATALOGUE, "doors", ROOM, "--most", 1, "--format", format)
                .out();
        Call.offering(CATALOGUE, "doors", ROOM, "-o", folder.resolve("doors.png"));

        assertThat(as.apply("table")).startsWith("Here are 1 <of them>.").containsPattern("x +y +width");
        assertThat(as.apply("csv")).startsWith("x,y,width\n").hasLineCount(2);
        assertThat(as.apply("json")).contains("\"doorways\": [", "\"width\": ", "\"settings\"");
        assertThat(as.apply("html")).contains("Here are 1 &lt;of them&gt;.", "<table", "data:image/png");
        assertThat(ImageIO.read(folder.resolve("doors.png").toFile()).getWidth())
                .isGreaterThan(300);
    }

    @Test
    void itHasAButtonAControlACardAndExportsInTheEditor(@TempDir Path folder) throws TimeoutException, IOException {
        try (Driver editor = new Driver(folder, CATALOGUE)) {
            editor.run(() -> editor.work.experiments.researchTopic.set("doors"));
            editor.openResearch();
            Spinner<?> most = editor.find("doors-most", Spinner.class);
            editor.run(() -> most.decrement(4));
            editor.click("doors");
            assertThat(editor.texts()).contains("List the doorways", "Doorways", "Here are 1 <of them>.", "width");

            editor.dialogs.paths.add(folder.resolve("doors.csv"));
            editor.run(() -> editor.work.exports.export(
                    editor.work.experiments.cardOf("doors").orElseThrow().export(), Format.CSV));
            editor.settle();
            assertThat(Files.readString(folder.resolve("doors.csv")))
                    .isEqualTo(Call.offering(CATALOGUE, "doors", ROOM, "--most", 1, "--format", "csv")
                            .out());
        }
    }
}
