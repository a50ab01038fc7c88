package dev.heathold.editor.view.lessons;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.lessons.Classroom;
import dev.heathold.editor.lessons.Lesson;
import dev.heathold.editor.lessons.Lessons;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The open lesson, over its maps: the idea, the step to try beside its one control, and what came of it. */
public final class LessonCard {
    private LessonCard() {}

    public static Node of(Workspace work) {
        Classroom classroom = work.classroom;
        Label title = Widgets.named("lesson-title", Widgets.styled(new Label(), Styles.TITLE_4));
        Label number = Widgets.styled(new Label(), "note");
        Label idea = Widgets.paragraph("");
        Label step = Widgets.styled(Widgets.paragraph(""), Styles.TEXT_BOLD);
        Label finding = Widgets.named("lesson-finding", Widgets.styled(Widgets.paragraph(""), Styles.ACCENT));
        HBox control = Widgets.rigid(Widgets.row());
        Button next = Widgets.named(
                "next-lesson",
                Widgets.button("Next lesson", () -> classroom.next().ifPresent(classroom::open)));
        Button close = Widgets.named("close-lesson", Widgets.button("Close the lesson", classroom::close));
        VBox card = Widgets.named(
                "lesson",
                Widgets.styled(
                        new VBox(
                                Widgets.row(title, number, new Spacer(), next, close),
                                idea,
                                Widgets.styled(Widgets.row(step, control), "step"),
                                finding),
                        "lesson"));
        classroom.lesson.watch(open -> {
            Widgets.showIf(card, open.isPresent());
            open.ifPresent(lesson -> {
                title.setText(lesson.title());
                number.setText("Lesson " + (Lessons.ALL.indexOf(lesson) + 1) + " of " + Lessons.ALL.size());
                idea.setText(lesson.idea());
                step.setText("Try: " + lesson.step());
                next.setDisable(classroom.next().isEmpty());
                control.getChildren().setAll(Widgets.rigid(new Label(lesson.control())));
                for (int i = 0; i < lesson.options().size(); i++) {
                    control.getChildren().add(option(classroom, lesson.options().get(i), i));
                }
            });
        });
        // A blank keeps its line, or the maps would jump.
        classroom.finding.result.watch(found -> finding.setText(found.orElse(" ")));
        return card;
    }

    private static Node option(Classroom classroom, Lesson.Option option, int index) {
        return Widgets.named(
                "option-" + (index + 1),
                new Command(option.label(), () -> classroom.choose(index))
                        .tickedWhen(() -> classroom.option.get() == index, classroom.option)
                        .button(option.label(), (Node) null, ""));
    }
}
