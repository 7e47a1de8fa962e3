// A page for each picture.
#import "pictures.typ": draw

#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set text(font: data.fonts, lang: data.lang)

#for picture in data.pictures {
  let (width, height) = picture.slice(0, 2).map(length => length * data.zoom * 1pt)
  page(width: width, height: height, margin: 0pt, place(draw(picture, zoom: data.zoom)))
}
