package dev.heathold.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Rooms;
import dev.heathold.analysis.experiment.Conditions;
import dev.heathold.files.importers.Examples;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.scenario.ZombieKind;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleFileTest {
    @Test
    void theOrderOfKindsAndRolesMakesNoOtherRules() {
        Scenario room = RuleFile.bundled("finale").applyTo(Examples.read(Examples.DEFAULT));
        List<Role> roles = new ArrayList<>(room.roles());
        List<ZombieKind> kinds = new ArrayList<>(room.kinds());
        Collections.reverse(roles);
        Collections.reverse(kinds);
        Scenario reordered = room.toBuilder().roles(roles).kinds(kinds).build();
        assertThat(Weighting.of(reordered)).isEqualTo(Weighting.CALIBRATED);
        assertThat(Conditions.ruleSetOf(reordered)).contains("finale");
    }

    private static final Scenario ROOM =
            Rooms.drawn("E...D").with(Settings.CONSERVED_AREA, 7).with(Settings.WAVE_SPREAD, 0.5);

    private static RuleFile rules(String json) {
        return RuleFile.open(
                new ByteArrayInputStream(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)), "game.json");
    }

    @Test
    void aGameReplacesTheOneBeforeAndLeavesTheDangerMapsAlone() {
        Scenario horde = RuleFile.bundled("horde").applyTo(ROOM);
        assertThat(horde.get(Settings.WAVE_SPREAD)).isZero();
        assertThat(horde.get(Settings.CONSERVED_AREA)).isEqualTo(7);
        assertThat(RuleFile.bundled("rounds").applyTo(horde))
                .isEqualTo(RuleFile.bundled("rounds").applyTo(ROOM));
        Scenario classic = RuleFile.bundled("classic").applyTo(horde);
        assertThat(classic.toBuilder()
                        .settings(classic.settings().with(Settings.DEFAULTS.valuesUnder("scoring")))
                        .build())
                .isEqualTo(Rooms.drawn("E...D"));
    }

    @Test
    void weightsAloneLeaveTheGameAlone() {
        Scenario weighed = rules("{'scoring': {'weights': {'lane': 1}}}").applyTo(ROOM);
        assertThat(weighed).isEqualTo(ROOM.with(Settings.weightOf(Criterion.LANE), 1.0));
    }

    @Test
    void noBundledSetHasAnUnknownKey() {
        RuleFile.BUNDLED.forEach(
                name -> assertThat(RuleFile.bundled(name).warningsFor(ROOM)).isEmpty());
    }

    @Test
    void writtenRulesAndAScenarioBothReadBack(@TempDir Path folder) {
        Scenario horde = RuleFile.bundled("horde").applyTo(ROOM);
        RuleFile.write(horde, folder.resolve("rules.json"));
        MapFiles.write(horde, folder.resolve("room.json"));
        for (String file : List.of("rules.json", "room.json")) {
            assertThat(RuleFile.open(folder.resolve(file)).applyTo(Rooms.drawn("E...D")))
                    .isEqualTo(horde);
        }
    }

    @Test
    void aRoleThatTheRulesLackIsLostWithAWarning() {
        Scenario sniping = RuleFile.bundled("horde")
                .applyTo(ROOM)
                .withDefenders(List.of(Defender.at(4, 0).withRole("sniper")));
        assertThat(RuleFile.bundled("rounds").applyTo(sniping).defenders()).containsExactly(Defender.at(4, 0));
        assertThat(RuleFile.bundled("rounds").warningsFor(sniping))
                .singleElement()
                .asString()
                .contains("no role \"sniper\"");
    }

    @Test
    void anEntranceThatTheRoomLacksIsBlamedOnItsLine() {
        Scenario named = ROOM.withEntrance(0, ROOM.entrances().get(0).withName("cellar"));
        assertThatThrownBy(() -> rules("{'simulation': {'waves': {'groups': [\n{'entrance': 'celar'}]}}}")
                        .applyTo(named))
                .hasMessage("game.json, line 2: there is no entrance \"celar\". Did you mean \"cellar\"?");
        assertThatThrownBy(() -> rules("{'name': 'x'}")).hasMessageContaining("there are no rules here");
    }
}
