package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.RuleEdits;
import dev.heathold.editor.rules.RuleSets;
import dev.heathold.editor.rules.WaveChart;
import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.WaveGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesTest {
    @TempDir
    Path folder;

    private Desk desk;

    @BeforeEach
    void open() {
        desk = new Desk(folder);
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void aRuleSetIsPickedExportedAndImportedEachInOneStep() {
        RuleSets sets = desk.work.ruleSets;
        Scenario classic = desk.room();
        assertThat(sets.inUse()).contains("classic");

        sets.pick("horde");
        Scenario horde = desk.room();
        assertThat(horde).isEqualTo(RuleFile.bundled("horde").applyTo(classic));
        assertThat(sets.inUse()).contains("horde");

        desk.dialogs.paths.addAll(List.of(folder.resolve("rules.json"), folder.resolve("rules.json")));
        sets.export();
        desk.settle();
        desk.work.edited.undo();
        assertThat(desk.room()).isEqualTo(classic);
        sets.importFile();
        desk.settle();
        assertThat(desk.room()).isEqualTo(horde);

        desk.work.edited.apply("add", RuleEdits::addKind);
        assertThat(sets.inUse()).isEmpty();
    }

    @Test
    void rulesThatDoNotFitSayWhyAndChangeNothing() throws IOException {
        Scenario before = desk.room();
        desk.dialogs.paths.add(Files.writeString(folder.resolve("rules.json"), """
                {"simulation": {"waves": {"groups": [{"entrance": "west dor"}]}}}"""));
        desk.work.ruleSets.importFile();
        desk.settle();

        assertThat(desk.dialogs.heard).singleElement().asString().contains("rules.json", "Did you mean \"west door\"");
        assertThat(desk.room()).isEqualTo(before);
    }

    @Test
    void aRoleThatNewRulesLackIsMentioned() {
        desk.work.opening.openExample("rooftop");
        desk.work.ruleSets.pick("rounds");

        assertThat(desk.work.notice.get()).contains("no role \"sniper\"");
    }

    @Test
    void whatRefersToAKindOrARoleFollowsIt() {
        Scenario roof = Examples.read("rooftop");

        assertThat(RuleEdits.renameKind(roof, 0, "tank").groups())
                .map(WaveGroup::kind)
                .containsExactly("zombie", "tank");
        assertThat(Owner.KIND.remove(roof, 0).groups())
                .containsExactly(roof.groups().get(0));
        assertThat(RuleEdits.renameRole(roof, 0, "carbine").defenders())
                .map(defender -> defender.role().orElse(""))
                .containsExactly("shotgun", "carbine", "carbine", "sniper");
        assertThat(Owner.ROLE.remove(roof, 0).defenders())
                .map(defender -> defender.role().orElse(""))
                .containsExactly("shotgun", "", "", "sniper");
    }

    @Test
    void theFirstKindOrGroupKeepsThePlainWaves() {
        Scenario room = desk.room();

        assertThat(WaveChart.of(RuleEdits.addGroup(room))).isEqualTo(WaveChart.of(room));
        assertThat(WaveChart.of(RuleEdits.addKind(room)).waves().get(2))
                .map(WaveChart.Part::kind, WaveChart.Part::count)
                .containsExactly(tuple("zombie", 4L), tuple("new kind", 1L));
    }

    @Test
    void theChartCountsForTheTeamButNotForWhatItGuards() {
        // (1 + 0.3 × 4) × (1 + 0.4 × 3) plain ones, with 80 × (1 + 0.04 × 4) health.
        WaveChart.Part plain =
                WaveChart.of(Examples.read("generator")).waves().get(4).get(0);

        assertThat(List.of(plain.count(), (long) plain.health())).containsExactly(4L, 92L);
        assertThat(WaveChart.of(Examples.read("rooftop")).waves()).hasSize(12);
    }

    @Test
    void aTeamThatIsPlacedAgainKeepsItsRoles() {
        desk.work.opening.openExample("rooftop");
        List<Defender> before = desk.room().defenders();
        desk.work.positions.forTeam.set(true);
        desk.settle();
        desk.work.positions.placeTeam();

        assertThat(desk.room().defenders())
                .isNotEqualTo(before)
                .map(Defender::role)
                .isEqualTo(before.stream().map(Defender::role).toList());
    }
}
