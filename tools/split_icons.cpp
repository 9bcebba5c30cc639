// A build step: writes each icon of an Iconify set as an SVG file, with a .qrc that lists them.
#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 3) {
        throw std::invalid_argument("usage: split_icons ICONS_JSON FOLDER");
    }
    const auto set = nlohmann::json::parse(std::ifstream(argv[1]));
    const std::filesystem::path folder = argv[2];
    std::filesystem::create_directories(folder);
    const auto create = [&](const std::string& name) {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(folder / name);
        return file;
    };
    std::ofstream list = create("icons.qrc");
    list << "<RCC><qresource prefix=\"/icons\">\n";
    for (const auto& [name, icon] : set.at("icons").items()) {
        create(name + ".svg") << R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )" << set.at("width")
                              << ' ' << set.at("height") << R"(" color="#fff">)"
                              << icon.at("body").get<std::string>() << "</svg>";
        list << "<file>" << name << ".svg</file>\n";
    }
    list << "</qresource></RCC>\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << "split_icons: " << error.what() << '\n';
    return 1;
}
