package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.Call;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Converts the levels of one folder on the command line. A call is a file's name and its flags. */
abstract class LevelsFixture extends FileFixture {
    private final Path levels;

    LevelsFixture(Path levels) {
        this.levels = levels;
    }

    Call convert(String call) {
        String[] words = call.split(" ", -1);
        return Call.of(Stream.concat(
                        Stream.of("convert", levels.resolve(words[0])),
                        Stream.of(words).skip(1))
                .toArray());
    }

    Opened room(String call) {
        Call converted = convert(call);
        assertThat(converted.exit()).as(converted.err()).isZero();
        return open(converted.out());
    }

    static List<Cell> walls(Scenario room) {
        Grid grid = room.grid();
        return IntStream.range(0, grid.width() * grid.height())
                .mapToObj(place -> new Cell(place % grid.width(), place / grid.width()))
                .filter(cell -> grid.tile(cell) == Tile.WALL)
                .toList();
    }
}
