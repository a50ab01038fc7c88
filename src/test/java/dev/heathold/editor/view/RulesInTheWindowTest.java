package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.Desk;
import dev.heathold.render.Colours;
import dev.heathold.render.Placement;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.event.ActionEvent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesInTheWindowTest {
    private Driver editor;

    @BeforeEach
    void open(@TempDir Path folder) throws TimeoutException {
        editor = new Driver(folder);
    }

    @AfterEach
    void close() {
        editor.close();
        assertThat(editor.dialogs.heard).isEmpty();
    }

    private void openExample(String name) {
        editor.run(() -> editor.work.opening.openExample(name));
        editor.settle();
    }

    private void type(String id, String text) {
        TextField field = editor.find(id, TextField.class);
        editor.run(() -> {
            field.setText(text);
            field.fireEvent(new ActionEvent());
        });
        editor.settle();
    }

    private void pick(String id, String choice) {
        MenuButton menu = editor.find(id, MenuButton.class);
        editor.run(() -> menu.getItems().stream()
                .filter(item -> item.getText().equals(choice))
                .findFirst()
                .orElseThrow()
                .fire());
        editor.settle();
    }

    private List<String> labelsIn(String id) {
        Pane pane = editor.find(id, Pane.class);
        return editor.get(() -> pane.getChildren().stream()
                .map(label -> ((Labeled) label).getText())
                .toList());
    }

    private void undo(int steps) {
        for (int step = 0; step < steps; step++) {
            editor.run(editor.work.edited::undo);
        }
    }

    @Test
    void keySevenPaintsABarrierAndOpensItsSettings() {
        Scenario original = editor.room();
        Placement before = editor.get(editor.work.viewport.placement::get);

        editor.key(KeyCode.DIGIT7);
        editor.drag(MouseButton.PRIMARY, 3, 7, 3, 10);
        assertThat(editor.get(() ->
                        editor.tabs().getSelectionModel().getSelectedItem().getText()))
                .isEqualTo("Level");
        assertThat(editor.get(editor.work.viewport.placement::get))
                .as("the key's first entry moves no map")
                .isEqualTo(before);
        assertThat(editor.colourAt(1, 3, 8)).isEqualTo(Colours.BARRIER);
        type("barrier-health", "6");
        type("barrier-name", "porch");
        type("barrier-opensAtWave", "3");
        editor.click("barrier-seeThrough");
        editor.click("barrier-door");

        Barrier barrier = editor.room().barriers().get(0);
        assertThat(barrier)
                .isEqualTo(Barrier.of(
                                barrier.cells(),
                                Barrier.HEALTH.is(6),
                                Barrier.OPENS_AT_WAVE.is(3),
                                Barrier.SEE_THROUGH.is(true),
                                Barrier.DOOR.is(true))
                        .withName("porch"));
        assertThat(labelsIn("map-key")).startsWith("see-through door and gate", "opens at that wave");
        undo(6);
        assertThat(editor.room()).isEqualTo(original);
    }

    @Test
    void oneClickShutsAnEntranceAndPairedSiegesGiveTheGainInWaves() {
        openExample("boarded-house");
        editor.click("pin");
        editor.openPage("Level");
        editor.click("shut-3");
        assertThat(editor.room().entrances()).map(Entrance::isShut).containsExactly(false, false, true, false);

        editor.run(() -> Desk.setRuns(editor.work, 4));
        editor.run(() -> editor.work.experiments.run("simulate"));
        editor.settle();
        assertThat(editor.get(editor.work.experiments.cards::get)
                        .get(0)
                        .result
                        .sentences
                        .get(0))
                .matches("Now minus before, on the same 4 seeds: [+-]\\d.\\d\\d ± .* waves.*");

        undo(1);
        editor.openPage("Level");
        assertThat(editor.get(editor.find("shut-3", CheckBox.class)::isSelected))
                .isFalse();
        type("entrance-fromWave", "2");
        assertThat(editor.room().entrances().get(0).fromWave()).isEqualTo(2);
    }

    @Test
    void rulesThatTheTacticDoesNotUseBringAnOfferOfSquad() {
        editor.openPage("Rules");
        pick("rule-set", "rounds");
        editor.key(KeyCode.DIGIT6);
        editor.drag(MouseButton.PRIMARY, 22, 10, 22, 10);
        editor.drag(MouseButton.PRIMARY, 22, 11, 22, 11);
        editor.run(() -> editor.work.playback.step(1));
        editor.settle();
        assertThat(editor.text("tactic-note")).contains("hold");
        editor.click("use-squad");
        assertThat(editor.room().get(Settings.TACTIC)).isEqualTo(Tactic.SQUAD);
    }

    @Test
    void kindsAndGroupsAreEditedInTheirTablesAndTheChartFollows() {
        Scenario original = editor.room();
        editor.openPage("Rules");
        editor.expand("section-simulation-zombie");
        editor.expand("section-simulation-waves");
        editor.click("add-kind");
        type("kind-1-name", "brute");
        type("kind-1-health", "30");
        type("kind-smash", "3");
        type("group-2-count", "5");
        editor.click("add-group");
        pick("group-3-kind", "brute");
        pick("group-entrance", "entrance A \"west door\"");

        assertThat(editor.room().kinds())
                .containsExactly(ZombieKind.of("brute", Settings.ZOMBIE_HEALTH.is(30), Settings.ZOMBIE_SMASH.is(3)));
        assertThat(editor.room().groups().get(2))
                .isEqualTo(WaveGroup.of("brute").withEntrance("west door"));
        assertThat(labelsIn("wave-figures")).containsExactly("Wave 1", "2 × zombie, health 2", "6 × brute, health 30");

        type("kind-1-speed", "fast");
        assertThat(editor.text("message")).isEqualTo("Speed must be a number from 0 to 1, not \"fast\".");
        type("kind-1-health", "");
        assertThat(labelsIn("wave-figures")).endsWith("6 × brute, health 2");
        editor.click("remove-kind");
        assertThat(editor.room().groups()).hasSize(1);
        undo(10);
        assertThat(editor.room()).isEqualTo(original);
    }

    @Test
    void aRuleSetBringsRolesForADefenderAndForATeam() {
        editor.openPage("Rules");
        pick("rule-set", "horde");
        assertThat(editor.text("rule-set")).isEqualTo("horde");
        editor.expand("section-simulation-defender");
        type("role-3-name", "marksman");

        editor.openPage("Hold");
        editor.click("hold-a-team");
        editor.click("place-team");
        editor.openPage("Level");
        editor.click("show-defenders");
        pick("defender-role", "marksman");
        assertThat(editor.room().defenders().get(0).role()).contains("marksman");
        pick("defender-role", "shotgun");
        ComboBox<?> tactic = editor.find("defender-tactic", ComboBox.class);
        editor.run(() -> tactic.getSelectionModel()
                .select(Settings.TACTIC.range().choices().indexOf("fallback")));
        editor.expand("defender-more");
        editor.click("defender-vital");

        assertThat(editor.room().defenders())
                .map(defender -> defender.role().orElse(""))
                .containsExactly("shotgun", "", "", "");
        assertThat(editor.room().defenders().get(0).overrides())
                .containsExactly(Settings.DEFENDER_VITAL.is(true), Settings.TACTIC.is(Tactic.FALLBACK));
        TextField range = editor.find("defender-range", TextField.class);
        assertThat(editor.get(() -> range.getText())).isEqualTo("5");
    }

    @Test
    void withAScaleThePlayerCountsSecondsAndEndsInWaves() {
        editor.openPage("Rules");
        editor.expand("section-scale");
        type("scale-secondsPerTick", "0.5");
        editor.click("step");
        editor.run(() -> editor.work.playback.seek(1_000_000));
        editor.settle();
        editor.settle();

        assertThat(editor.text("tick")).matches("\\d+\\.\\d s of \\d+ s");
        assertThat(editor.text("outcome")).matches("Overrun: held \\d+\\.\\d\\d waves");
    }
}
