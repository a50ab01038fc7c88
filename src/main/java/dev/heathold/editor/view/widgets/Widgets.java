package dev.heathold.editor.view.widgets;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.state.Value;
import dev.heathold.files.io.SafeText;
import dev.heathold.scenario.Setting;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The small controls that the editor's views are made of. */
public final class Widgets {
    private Widgets() {}

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <N extends Node> N named(String id, N node) {
        node.setId(id);
        return node;
    }

    public static Label heading(String text) {
        return styled(new Label(text), "heading");
    }

    /** Returns a label for text that may hold names from a file. Whatever it is given later stays text, too. */
    public static Label label(String text) {
        Label label = new Label(SafeText.forParagraph(text));
        label.textProperty().addListener((property, old, given) -> label.setText(SafeText.forParagraph(given)));
        return label;
    }

    /** Returns a label that takes as many lines as it needs. */
    public static Label paragraph(String text) {
        Label label = label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label note(String text) {
        return styled(paragraph(text), "note");
    }

    /** Stops a row from squeezing a control. */
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** Gives a control what room its row has left. */
    public static <R extends Region> R stretched(R region) {
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    /** A control with no words of its own gets those of the label before it, for a screen reader. */
    public static HBox row(Node... parts) {
        Labeled label = null;
        for (Node part : parts) {
            if (part instanceof Labeled words) {
                label = words;
            } else if (label != null && part instanceof Control && part.getAccessibleText() == null) {

                part.setAccessibleText(label.getText());
            }
        }
        HBox row = new HBox(6, parts);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static ScrollPane page(Node... parts) {
        ScrollPane page = new ScrollPane(styled(new VBox(parts), "page"));
        page.setFitToWidth(true);
        page.sceneProperty().addListener((property, old, scene) -> {
            if (scene != null) {
                scene.focusOwnerProperty().addListener((focus, was, owner) -> scrollTo(page, owner));
            }
        });
        page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return page;
    }

    public static <C extends Control> C explained(C control, String meaning) {
        Tooltip tip = new Tooltip(SafeText.forParagraph(meaning));
        tip.setShowDelay(Duration.millis(400));
        tip.setShowDuration(Duration.seconds(20));
        tip.setWrapText(true);
        tip.setMaxWidth(340);
        control.setTooltip(tip);
        control.setAccessibleHelp(tip.getText());
        return control;
    }

    public static Button button(String text, Runnable action) {
        Button button = rigid(new Button(text));
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Makes a label lead somewhere, on a click or on Enter. */
    public static Label link(Label label, Runnable action) {
        label.setFocusTraversable(true);
        label.setAccessibleRole(AccessibleRole.HYPERLINK);
        label.setOnMouseClicked(event -> action.run());
        label.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                action.run();
            }
        });
        return styled(label, "link");
    }

    /** Returns a closed section. Its content is made when it is first opened, which keeps the editor quick to start. */
    public static TitledPane section(String title, Supplier<Node> content) {
        VBox holder = new VBox();
        TitledPane section = styled(new TitledPane(title, holder), Styles.DENSE);
        section.setAnimated(false);
        section.setExpanded(false);
        section.expandedProperty().addListener(opened -> {
            if (section.isExpanded() && holder.getChildren().isEmpty()) {
                holder.getChildren().add(content.get());
            }
        });
        return section;
    }

    /** Returns a row of joined buttons, of which one is down. Each is named after a prefix and its label. */
    public static HBox pills(String id, List<Command> choices) {
        HBox row = new HBox();
        for (Command choice : choices) {
            int index = choices.indexOf(choice);
            ButtonBase pill = choice.button(choice.label(), (Node) null, "");
            pill.setTooltip(null);
            row.getChildren()
                    .add(named(
                            id + "-" + choice.label().toLowerCase(Locale.ROOT).replace(' ', '-'),
                            styled(
                                    stretched(pill),
                                    index == 0
                                            ? Styles.LEFT_PILL
                                            : index + 1 < choices.size() ? Styles.CENTER_PILL : Styles.RIGHT_PILL)));
        }
        return row;
    }

    /** Returns a button that opens a menu of commands. Their keys stay with the menu bar's items. */
    public static MenuButton menu(String text, List<Command> commands) {
        MenuButton menu = rigid(new MenuButton(text));
        commands.forEach(command -> menu.getItems().add(command.keylessItem()));
        return menu;
    }

    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Says that a result is stale only once it has been for long enough to notice, so that nothing flickers. */
    public static void whenNoticeably(Value<Boolean> stale, Consumer<Boolean> show) {
        PauseTransition wait = new PauseTransition(Duration.millis(150));
        wait.setOnFinished(event -> show.accept(true));
        stale.watch(waiting -> {
            show.accept(false);
            if (waiting) {
                wait.playFromStart();
            } else {
                wait.stop();
            }
        });
    }

    public static void dimWhile(Value<Boolean> stale, Node node) {
        whenNoticeably(stale, dimmed -> node.setOpacity(dimmed ? 0.5 : 1));
    }

    /** Returns a drop-down list that follows a value, and sets it. */
    public static <T> ComboBox<T> picker(List<T> choices, Function<T, String> label, Value<T> value) {
        ComboBox<T> picker = new ComboBox<>(FXCollections.observableArrayList(choices));
        picker.setVisibleRowCount(16);
        picker.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : SafeText.forLine(label.apply(choice));
            }

            @Override
            public T fromString(String text) {
                return value.get();
            }
        });
        // Once a choice is made, letters and arrows are for the maps again.
        picker.setOnHidden(event -> Keyboard.toMaps(picker));
        value.watch(picker::setValue);
        picker.valueProperty().addListener((property, old, chosen) -> {
            if (chosen != null) {
                value.set(chosen);
            }
        });
        return picker;
    }

    /** Returns a field that shows what {@code read} gives, and hands over what is typed on Enter or on leaving it. */
    public static TextField field(Supplier<String> read, Consumer<String> write, Value<?>... triggers) {
        TextField field = new TextField();
        // A field drops line breaks, which must not pass for something typed.
        Supplier<String> line = () -> SafeText.forLine(read.get());
        Value<String> shown = Value.derived(line, triggers);
        shown.watch(field::setText);
        Runnable enter = () -> {
            if (!field.getText().equals(shown.get())) {
                write.accept(field.getText());
                shown.set(line.get());
                field.setText(shown.get());
            }
        };
        field.setOnAction(event -> enter.run());
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                enter.run();
            }
        });
        return field;
    }

    /** Returns a box for a whole number, which keeps its last value when given something else. */
    public static Spinner<Integer> counter(int min, int max, Value<Integer> value) {
        SpinnerValueFactory<Integer> numbers =
                new SpinnerValueFactory.IntegerSpinnerValueFactory(min, max, value.get());
        numbers.setConverter(new StringConverter<>() {
            @Override
            public String toString(Integer number) {
                return String.valueOf(number);
            }

            @Override
            public Integer fromString(String text) {
                double typed = Setting.parseNumber(text.strip());
                return Double.isNaN(typed) ? value.get() : Integer.valueOf((int) Math.max(min, Math.min(max, typed)));
            }
        });
        Spinner<Integer> counter = new Spinner<>(numbers);
        counter.setEditable(true);
        counter.setPrefWidth(max < 100 ? 70 : 88);
        value.watch(numbers::setValue);
        counter.valueProperty().addListener((property, old, number) -> value.set(number));
        return rigid(counter);
    }

    public static <R> TableColumn<R, String> column(String title, double width, Function<R, String> text) {
        TableColumn<R, String> column = new TableColumn<>(title);
        column.setCellValueFactory(row -> new ReadOnlyStringWrapper(SafeText.forLine(text.apply(row.getValue()))));
        column.setPrefWidth(width);
        column.setMinWidth(width - 14);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }

    /** Returns a number as a person would type it. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Keeps in view whatever Tab has come to. */
    private static void scrollTo(ScrollPane page, @Nullable Node focused) {
        Node content = page.getContent();
        double view = page.getViewportBounds().getHeight();
        double hidden = content.getLayoutBounds().getHeight() - view;
        if (focused != null
                && hidden > 0
                && Stream.iterate(focused, Objects::nonNull, Node::getParent).anyMatch(content::equals)) {
            double top = content.sceneToLocal(focused.localToScene(0, 0)).getY();
            double shown = page.getVvalue() * hidden;
            if (top < shown || top > shown + view - 24) {
                page.setVvalue(Math.max(0, Math.min(1, (top - view / 2) / hidden)));
            }
        }
    }

    /** Names a control, for a test and for a screen reader. */
    public static <N extends Node> N spoken(String id, String name, N control) {
        control.setAccessibleText(name);
        return named(id, control);
    }

    /** Returns a field that hands over each letter, so that a command from a menu sees what is in it. */
    public static TextField typedInto(Value<String> value) {
        TextField field = new TextField();
        value.watch(text -> {
            if (!text.equals(field.getText())) {
                field.setText(text);
            }
        });
        field.textProperty().addListener((property, old, text) -> value.set(text));
        return field;
    }
}
