package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.lessons.Lesson;
import dev.heathold.editor.lessons.Lessons;
import dev.heathold.editor.lessons.Thumbnail;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.CellImage;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Keyboard;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Grid;
import dev.heathold.render.Colours;
import dev.heathold.render.Placement;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Where to begin: a new room, a file, an example or a lesson. */
final class StartPage {
    private static final int COLUMNS = 4;
    private static final int MAX_RECENT = 8;

    private final Workspace work;
    private final Commands commands;
    private final HBox page = Widgets.named("start-page", Widgets.styled(new HBox(), "start-page"));

    private StartPage(Workspace work, Commands commands) {
        this.work = work;
        this.commands = commands;
    }

    /** It is filled when first shown, so that opening a file doesn't wait for its thumbnails. */
    static Node of(Workspace work, Commands commands) {
        StartPage start = new StartPage(work, commands);
        start.page.setMinSize(0, 0);
        work.startPage.watch(shown -> {
            if (shown && start.page.getChildren().isEmpty()) {
                start.page.getChildren().addAll(start.actions(), start.shelves());
            }
            Widgets.showIf(start.page, shown);
            Keyboard.toMaps(start.page);
        });
        return start.page;
    }

    private Node actions() {
        VBox recent = Widgets.named("recent", new VBox(6));
        work.preferences.recent.watch(paths -> recent.getChildren()
                .setAll(
                        paths.isEmpty()
                                ? List.of(Widgets.note("The files that you open are listed here."))
                                : paths.stream()
                                        .limit(MAX_RECENT)
                                        .map(this::recent)
                                        .toList()));
        return Widgets.styled(
                new VBox(
                        Widgets.styled(new Label("Heathold"), Styles.TITLE_2),
                        Widgets.paragraph(
                                "Draw a level, see where a team can hold it, and test that against waves of zombies."),
                        Widgets.styled(
                                action("start-new", "New room…", Feather.PLUS, commands.create::run), Styles.ACCENT),
                        action("start-open", "Open…", Feather.FOLDER, work.opening::open),
                        action("start-import", "Import a map…", Feather.DOWNLOAD, work.opening::open),
                        Widgets.note(
                                "From Tiled, LDtk, Godot, text, CSV or a picture. You can also drop a file on the window."),
                        Widgets.heading("Recent"),
                        recent),
                "start-actions");
    }

    private static Button action(String id, String text, Feather icon, Runnable action) {
        Button button = Widgets.named(id, Widgets.stretched(Widgets.button(text, action)));
        button.setGraphic(new FontIcon(icon));
        button.setAlignment(Pos.CENTER_LEFT);
        return button;
    }

    private Node recent(Path path) {
        Label name = Widgets.styled(new Label(SafeText.forLine(String.valueOf(path.getFileName()))), Styles.ACCENT);
        return Widgets.link(Widgets.explained(name, path.toString()), () -> work.opening.open(path));
    }

    private Node shelves() {
        List<Node> examples = Lessons.otherExamples().stream()
                .map(name -> card(
                        "example-" + name,
                        "",
                        "",
                        () -> Thumbnail.ofExample(name),
                        () -> work.opening.openExample(name)))
                .toList();
        List<Node> lessons = new ArrayList<>();
        for (Lesson lesson : Lessons.ALL) {
            int number = lessons.size() + 1;
            lessons.add(card(
                    "lesson-" + number,
                    number + ". " + lesson.title(),
                    lesson.idea(),
                    () -> Thumbnail.of(lesson),
                    () -> work.classroom.open(lesson)));
        }
        VBox shelves = Widgets.stretched(
                new VBox(6, Widgets.heading("Examples"), shelf(examples), Widgets.heading("Lessons"), shelf(lessons)));
        shelves.setMinWidth(0);
        return shelves;
    }

    private static Node shelf(List<Node> cards) {
        GridPane shelf = new GridPane(10, 10);
        for (int i = 0; i < cards.size(); i++) {
            shelf.add(cards.get(i), i % COLUMNS, i / COLUMNS);
            GridPane.setHgrow(cards.get(i), Priority.ALWAYS);
            GridPane.setVgrow(cards.get(i), Priority.ALWAYS);
        }
        VBox.setVgrow(shelf, Priority.ALWAYS);
        return shelf;
    }

    /** A card with no title of its own goes by its room's name and description. */
    private Node card(String id, String title, String about, Supplier<Thumbnail> make, Runnable open) {
        Recompute<Thumbnail> thumbnail = new Recompute<>(work.jobs);
        CellImage cells = new CellImage();
        Drawing picture = new Drawing(
                pen -> thumbnail.result.get().ifPresent(small -> draw(pen, cells, small)), thumbnail.result);
        Button card = Widgets.named(id, Widgets.styled(Widgets.button(title, open), "start-card"));
        card.setGraphic(picture);
        card.setMinSize(0, 0);
        card.setPrefSize(0, 0);
        card.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        picture.prefWidthProperty().bind(card.widthProperty().subtract(16));
        picture.prefHeightProperty().bind(card.heightProperty().subtract(38));
        thumbnail.result.watch(made -> made.map(Thumbnail::room).ifPresent(room -> {
            card.setText(title.isEmpty() ? room.name() : title);
            Widgets.explained(card, title.isEmpty() ? room.description() : about);
        }));
        thumbnail.request(make);
        return card;
    }

    private static void draw(CanvasPen pen, CellImage cells, Thumbnail thumbnail) {
        Scenario room = thumbnail.room();
        Grid grid = room.grid();
        Canvas canvas = pen.graphics().getCanvas();
        double size = Math.max(1, Math.min(canvas.getWidth() / grid.width(), canvas.getHeight() / grid.height()));
        Placement at = new Placement(
                (canvas.getWidth() - size * grid.width()) / 2, (canvas.getHeight() - size * grid.height()) / 2, size);
        cells.draw(pen, grid, grid.bounds(), at, thumbnail.shading()::colourAt);
        room.barriers()
                .forEach(barrier -> barrier.cells()
                        .forEach(cell -> pen.fillRect(at.x(cell.x()), at.y(cell.y()), size, size, Colours.BARRIER)));
        room.entranceCells()
                .forEach(cell -> pen.fillRect(at.x(cell.x()), at.y(cell.y()), size, size, Colours.ENTRANCE));
        room.defenders()
                .forEach(defender -> pen.fillCircle(
                        at.centreX(defender.at()),
                        at.centreY(defender.at()),
                        Math.max(2.5, size / 2),
                        Colours.DEFENDER));
    }
}
