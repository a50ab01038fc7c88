package dev.heathold.editor.view.files;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.files.ImportChoice;
import dev.heathold.editor.files.ImportWords;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Notices;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Opened;
import dev.heathold.files.importers.Contents;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.link.Preview;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Lets a person pick the level and the layers of another tool's map, beside a preview of the result. */
final class ImportDialog {
    /** A longer menu is of no use. The rest can be pointed at. */
    private static final int MAX_LISTED = 150;

    private final ImportChoice choice;
    private final Value<Contents> contents;

    ImportDialog(ImportChoice choice) {
        this.choice = choice;
        contents = new Value<>(choice.preview.result.get().orElseThrow().contents());
        // A try that fails early lists nothing, and the choices must stay so that it can be put right.
        choice.preview.result.watch(tried -> tried.map(Preview::contents)
                .filter(found -> !found.parts().isEmpty())
                .ifPresent(contents::set));
    }

    Optional<Opened> ask(Window owner) {
        VBox controls = new VBox(5);
        controls.setMinWidth(300);
        controls.setPrefWidth(300);
        contents.get().options().stream()
                .sorted(Comparator.comparing(option -> option != ImportOption.LEVEL))
                .forEach(option -> controls.getChildren().addAll(controlsOf(option)));
        Dialog<ButtonType> dialog = FxDialogs.form(
                owner,
                "Import " + choice.path.getFileName(),
                "Import",
                new VBox(8, new HBox(16, controls, ImportPicture.of(choice)), remarks()));
        Value.watchAll(
                () -> FxDialogs.confirmButton(dialog).setDisable(opened().isEmpty() || choice.preview.stale.get()),
                choice.preview.result,
                choice.preview.stale);
        return FxDialogs.confirmed(dialog) ? opened() : Optional.empty();
    }

    private Optional<Opened> opened() {
        return choice.preview.result.get().flatMap(Preview::opened);
    }

    private List<Node> controlsOf(ImportOption option) {
        return switch (option) {
            case LEVEL -> contents.get().levels().size() < 2 ? List.of() : List.of(Widgets.heading("Level"), level());
            case SCALE ->
                List.of(
                        Widgets.heading("Pixels along a cell's side"),
                        scale(),
                        Widgets.note("A cell with any dark pixel is a wall, so thin walls don't vanish."));
            case CELL_SIZE ->
                contents.get().options().contains(ImportOption.SCALE)
                        ? List.of()
                        : List.of(
                                titled(option, cellSize()),
                                Widgets.note("Smaller cells follow walls that ignore the tiles."));
            case WALLS, FLOOR, COVER, ROUGH, BARRIERS, ENTRANCES, DEFENDERS, SUPPLIES ->
                List.of(titled(option, parts(option)));
        };
    }

    private static Node titled(ImportOption option, Node control) {
        Label title = new Label(ImportWords.title(option));
        title.setMinWidth(135);
        return Widgets.row(title, control);
    }

    private Node cellSize() {
        TextField size = Widgets.field(
                () -> String.join("", choice.options.get().given(ImportOption.CELL_SIZE)),
                typed -> {
                    double pixels = Setting.parseNumber(typed.strip());
                    choice.pick(
                            ImportOption.CELL_SIZE,
                            pixels >= 1
                                    ? List.of(Integer.toString((int) Math.min(pixels, ImportOptions.MAX_SCALE)))
                                    : List.of());
                },
                choice.options);
        size.setPromptText("A tile's");
        // Enter shows the size, and doesn't also close the dialog.
        size.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                size.fireEvent(new ActionEvent());
                event.consume();
            }
        });
        return Widgets.stretched(size);
    }

    private Node level() {
        Value<String> level = new Value<>(contents.get().level());
        level.onChange(() -> choice.pickLevel(level.get()));
        return Widgets.stretched(Widgets.picker(contents.get().levels(), name -> name, level));
    }

    private Node scale() {
        Value<Integer> scale = new Value<>(
                choice.options.get().cellSize().orElse(choice.options.get().scale()));
        scale.onChange(() -> choice.options.set(
                choice.options.get().with(ImportOption.CELL_SIZE, List.of()).withScale(scale.get())));
        return Widgets.counter(1, ImportOptions.MAX_SCALE, scale);
    }

    /** Returns a menu in which any number of the file's parts can be ticked. */
    private Node parts(ImportOption role) {
        MenuButton menu = Widgets.stretched(new MenuButton());
        menu.setMnemonicParsing(false);
        Value.watchAll(
                () -> {
                    List<String> picked = choice.options.get().given(role);
                    menu.setText(
                            picked.isEmpty()
                                    ? (ImportChoice.hasUsualNames(role) ? "The usual names" : "")
                                    : SafeText.forLine(String.join(", ", picked)));
                    menu.getItems()
                            .setAll(
                                    item("The usual names", role, picked.isEmpty(), List.of()),
                                    item(
                                            "Nothing",
                                            role,
                                            picked.contains(ImportOptions.NOTHING),
                                            List.of(ImportOptions.NOTHING)),
                                    new SeparatorMenuItem());
                    for (Contents.Part part :
                            contents.get().parts().stream().limit(MAX_LISTED).toList()) {
                        List<String> others = picked.stream()
                                .filter(name -> !name.equals(part.name()) && !name.equals(ImportOptions.NOTHING))
                                .toList();
                        boolean ticked = picked.contains(part.name());
                        menu.getItems()
                                .add(item(
                                        part.toString(),
                                        role,
                                        ticked,
                                        ticked ? others : Pieces.joined(others, List.of(part.name()))));
                    }
                },
                contents,
                choice.options);
        return menu;
    }

    private MenuItem item(String label, ImportOption role, boolean ticked, List<String> thenPicked) {
        return new Command(label, () -> choice.pick(role, thenPicked))
                .tickedWhen(() -> ticked)
                .menuItem();
    }

    private Node remarks() {
        Label remarks = Widgets.paragraph("");
        choice.preview.result.watch(tried -> {
            Optional<String> failure = tried.flatMap(Preview::failure)
                    .map(fault -> fault.file()
                                    .filter(name -> !name.equals(choice.path.toString()))
                                    .map(name -> name + ": ")
                                    .orElse("")
                            + Figures.sentence(ImportWords.of(fault.remark())));
            remarks.setText(failure.orElseGet(() -> opened().map(
                            read -> Notices.lines(Stream.concat(read.warnings().stream(), read.notes().stream())
                                    .map(ImportWords::of)))
                    .orElse("")));
            remarks.pseudoClassStateChanged(Styles.STATE_DANGER, failure.isPresent());
        });
        ScrollPane scroll = Widgets.page(remarks);
        scroll.setMinHeight(130);
        scroll.setPrefSize(0, 130);
        return scroll;
    }
}
