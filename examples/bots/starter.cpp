// A Langkah bot that plays any game at random. docs/bots.md describes the messages.
// Try it with: g++ -O2 starter.cpp -o starter && langkah bot check ./starter

#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

mt19937 generator;

// Your algorithm goes here. To debug it, print to cerr.
string choose([[maybe_unused]] const string& position, const vector<string>& legal) {
    return legal[generator() % legal.size()];
}

// Langkah's lines are plain enough to be read without a JSON library.
string between(const string& line, const string& before, const string& after) {
    size_t start = line.find(before) + before.size();
    return line.substr(start, line.find(after, start) - start);
}

int main() {
    for (string line; getline(cin, line);) {
        string type = between(line, "\"type\":\"", "\"");
        if (type == "start") {
            generator.seed(stoul(between(line, "\"seed\":", ",")));
            cout << "{\"ready\": true}" << endl;  // endl flushes
        } else if (type == "turn") {
            vector<string> legal;
            istringstream list(between(line, "\"legal\":[", "]"));
            for (string word; getline(list, word, ',');) legal.push_back(between(word, "\"", "\""));
            string move = choose(between(line, "\"position\":\"", "\""), legal);
            cout << "{\"move\": \"" << move << "\"}" << endl;
        }
    }
}
