package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.grid.Cell;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Result;
import dev.heathold.tactics.Scores;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.ButtonBase;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each lesson's claim, as its card and the player show it. */
class LessonsTest {
    private static Driver editor;

    @BeforeAll
    static void open(@TempDir Path folder) throws TimeoutException {
        editor = new Driver(folder);
    }

    @AfterAll
    static void close() {
        editor.close();
    }

    /** Going on to another lesson must ask for no save. */
    @AfterEach
    void nothingWasAskedOrIsLeftToSave() {
        assertThat(editor.dialogs.heard).isEmpty();
        assertThat(editor.get(editor.stage::getTitle)).doesNotContain("•");
    }

    private static void open(int number) {
        editor.run(() -> editor.work.startPage.set(true));
        editor.settle();
        press("lesson-" + number);
        assertThat(editor.get(editor.work.startPage::get)).isFalse();
        assertThat(editor.get(editor.work.panes.markers::get))
                .as("only the doors' lesson is of the ranking")
                .isEqualTo(number == 9);
    }

    /** Pauses the siege that it starts, which would keep the window busy. */
    private static void press(String id) {
        ButtonBase button = editor.find(id, ButtonBase.class);
        editor.run(() -> {
            button.fire();
            editor.work.playback.playing.set(false);
        });
        editor.settle();
    }

    private static String finding() {
        return editor.text("lesson-finding");
    }

    private static Result end() {
        return editor.seek(100_000).result().orElseThrow();
    }

    private static int lightness(int x, int y) {
        int colour = editor.colourAt(1, x, y);
        return (299 * ((colour >> 16) & 0xFF) + 587 * ((colour >> 8) & 0xFF) + 114 * (colour & 0xFF)) / 1000;
    }

    @Test
    void theCorridorStaysHotterThanTheHall() {
        open(1);
        assertThat(finding()).endsWith("0.016 in the hall, 0.25 in the corridor.");
        for (int option = 1; option <= 3; option++) {
            press("option-" + option);
            assertThat(lightness(42, 10)).isGreaterThan(lightness(12, 10) + 20);
        }
    }

    @Test
    void spittersBreakACornerCampThatASquadStepsOutOf() {
        open(10);
        assertThat(finding()).startsWith("The team wins");
        press("option-2");
        assertThat(finding()).startsWith("The team is overrun");
        press("option-3");
        assertThat(finding()).startsWith("The team wins");
    }

    @Test
    void onlyTheConservedAreasAreEqual() {
        open(2);
        assertThat(finding())
                .isEqualTo(
                        "Cells heated on the left: 25 in the hall, 13 in the corridor. On the right: 40 in the hall, 40 in the corridor.");
        for (int option = 2; option <= 3; option++) {
            press("option-" + option);
            assertThat(finding()).matches(".*On the right: (\\d+) in the hall, \\1 in the corridor.");
        }
    }

    @Test
    void theStraightChaseIsStuckInTheTrap() {
        open(3);
        assertThat(end().firstBite()).isPresent();
        press("option-2");
        assertThat(end().firstBite()).isEmpty();
        assertThat(editor.seek(300).frame().zombies().get(0).at()).isEqualTo(new Cell(17, 9));
        assertThat(finding()).isEqualTo("The zombie never reaches the target.");
    }

    @Test
    void theTrailShowsAndOnlyTheScentSwingsOutAfterIt() {
        open(4);
        editor.seek(45);
        assertThat(lightness(20, 5)).isGreaterThan(lightness(20, 21) + 80);
        int byScent = highestTrack();
        press("option-2");
        assertThat(highestTrack()).isGreaterThan(byScent + 2);
    }

    private static int highestTrack() {
        return editor.seek(100_000).tracks().stream()
                .mapToInt(step -> step.to().y())
                .min()
                .orElseThrow();
    }

    @Test
    void theHotSpotShowsAndHoldsTheZombieUntilItCools() {
        open(5);
        assertThat(editor.seek(967).frame().zombies().get(0).at().x()).isLessThan(12);
        assertThat(lightness(6, 3)).isGreaterThan(lightness(10, 17) + 30);
        int held = end().firstBite().orElseThrow();
        press("option-2");
        assertThat(end().firstBite().orElseThrow()).isLessThan(held / 2);
    }

    @Test
    void onlyACoolingPackSplits() {
        open(6);
        assertThat(finding()).matches("[1-7] go round by the north, and [1-7] by the south.");
        assertThat(editor.seek(60).tracks())
                .anyMatch(step -> step.to().y() > 15)
                .anyMatch(step -> step.to().y() < 7);
        press("option-2");
        assertThat(finding()).isEqualTo("8 go round by the north, and 0 by the south.");
    }

    @Test
    void theDoorwayWinsTheFight() {
        open(7);
        assertThat(end().outcome()).isEqualTo(Outcome.CLEARED);
        press("option-2");
        assertThat(end().outcome()).isEqualTo(Outcome.OVERRUN);
        assertThat(finding()).startsWith("The team is overrun");
    }

    @Test
    void theTeamWinsOnlyAsATeamAndClosingPutsThePanesBack() {
        open(8);
        assertThat(end().outcome()).isEqualTo(Outcome.OVERRUN);
        for (int option = 2; option <= 3; option++) {
            press("option-" + option);
            assertThat(end().outcome()).isEqualTo(Outcome.CLEARED);
        }
        editor.click("close-lesson");
        assertThat(editor.get(editor.work.panes.count::get)).isEqualTo(2);
        assertThat(editor.get(editor.work.panes.markers::get)).isTrue();
    }

    @Test
    void eachDoorGivesMoreGroundAndMoreWaysIn() {
        open(9);
        List<Scores> stages = new ArrayList<>();
        for (int option = 0; option < 3; option++) {
            press("option-" + (option + 1));
            Scores scores = Scores.of(editor.get(editor.work.edited.room::get));
            assertThat(finding()).contains(scores.candidateCount() + " cells");
            stages.add(scores);
        }
        assertThat(stages.stream().map(Scores::candidateCount)).isSorted().doesNotHaveDuplicates();
        assertThat(stages.stream()
                        .map(stage -> stage.scenario().activeEntrances().size()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(stages.get(2).ranking(1).get(0).cell())
                .isNotEqualTo(stages.get(0).ranking(1).get(0).cell());
    }
}
