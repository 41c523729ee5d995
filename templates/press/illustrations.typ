// Entry point: the site's pictures other than faces, one a page. The specimens come first, then the shapes.
#import "theme.typ": *
#import "parts.typ": stock-of
#import "glyphs.typ": glyph
#import "specimens.typ": anatomy, pair

#let data = json("data.json")
#let stock = stock-of(data.stock)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#page(margin: (x: 2mm, y: 0.5mm), anatomy(data.specimens, stock))
#page(margin: 0.5mm, pair(data.specimens, stock))
#for name in data.shapes { page(glyph(name, 24pt, hues.at(name, default: ink), weight: 1.8)) }
