package dev.heathold.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

class PassageNamesTest {
    @Test
    void aNameThatSeveralEntrancesHaveNamesNoPassage() {
        Scenario room = Rooms.drawn("E.....E", "...E...");
        Scenario named = room.withEntrances(List.of(
                Entrance.at(0, 0).withName("zombie"),
                Entrance.at(6, 0).withName("zombie"),
                Entrance.at(3, 1).withName("cellar")));
        assertThat(ReviewAnswers.ownNameOf(named, List.of(new Cell(1, 0)))).isEmpty();
        assertThat(ReviewAnswers.ownNameOf(named, List.of(new Cell(3, 0)))).contains("cellar");
    }
}
