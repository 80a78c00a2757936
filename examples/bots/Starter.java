// A Langkah bot that plays any game at random. docs/bots.md describes the messages.
// Try it with: langkah bot check "java Starter.java"

import java.util.Random;
import java.util.Scanner;

public class Starter {
    static Random random = new Random();

    // Your algorithm goes here. To debug it, print to System.err.
    static String choose(String position, String[] legal) {
        return legal[random.nextInt(legal.length)];
    }

    // Langkah's lines are plain enough to be read without a JSON library.
    static String between(String line, String before, String after) {
        int start = line.indexOf(before) + before.length();
        return line.substring(start, line.indexOf(after, start));
    }

    public static void main(String[] arguments) {
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); System.out.flush()) {
            String line = input.nextLine(), type = between(line, "\"type\":\"", "\"");
            if (type.equals("start")) {
                random.setSeed(Long.parseLong(between(line, "\"seed\":", ",")));
                System.out.println("{\"ready\": true}");
            } else if (type.equals("turn")) {
                String[] legal = between(line, "\"legal\":[\"", "\"]").split("\",\"");
                String move = choose(between(line, "\"position\":\"", "\""), legal);
                System.out.println("{\"move\": \"" + move + "\"}");
            }
        }
    }
}
