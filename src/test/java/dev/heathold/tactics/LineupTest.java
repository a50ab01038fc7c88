package dev.heathold.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Waypoint;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineupTest {
    private static final Scenario ROOM = Rooms.drawn("E...........", "............", "............").toBuilder()
            .roles(List.of(
                    Role.of("sniper", Settings.DEFENDER_RANGE.is(20.0)),
                    Role.of("tank", Settings.DEFENDER_RANGE.is(2.0))))
            .defenders(List.of(
                    Defender.at(3, 1).withName("generator").with(Settings.DEFENDER_VITAL.is(true)),
                    Defender.at(1, 1)
                            .withName("eagle")
                            .withRole("sniper")
                            .withRoute(List.of(new Waypoint(new Cell(2, 2), 0)))))
            .build();

    private static List<Defender> placed(Lineup lineup) {
        return lineup.manned(lineup.choose(Scores.of(ROOM), Workers.single()).cells())
                .defenders();
    }

    @Test
    void membersKeepAllButTheirRoutesAndGuardTheVitalOneWhichStays() {
        List<Defender> team = placed(Lineup.of(ROOM, 2));

        assertThat(team).extracting(Defender::name).containsExactly("eagle", "", "generator");
        assertThat(team.get(0).role()).contains("sniper");
        assertThat(team.get(0).route()).isEmpty();
        assertThat(team.get(2)).isEqualTo(ROOM.defenders().get(0));
        assertThat(team).allMatch(member -> member.at().x() <= 9);
    }

    @Test
    void theShortRangedStandInFront() {
        List<Defender> team = placed(Lineup.ofRoles(ROOM, List.of("sniper", "sniper", "sniper", "tank")));

        assertThat(team).extracting(Defender::name).containsExactly("eagle", "", "", "", "generator");
        assertThat(team.subList(0, 3))
                .allMatch(sniper -> sniper.at().x() >= team.get(3).at().x());
    }

    @Test
    void anUnknownRoleIsRefusedWithTheNearest() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lineup.ofRoles(ROOM, List.of("snyper")))
                .withMessageContaining("Did you mean \"sniper\"?");
    }
}
