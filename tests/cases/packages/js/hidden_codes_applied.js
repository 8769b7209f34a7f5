// Character codes are applied, and evaluated through a constructor; the text is: return 1
[].constructor.constructor(String.fromCharCode.apply(null, [114, 101, 116, 117, 114, 110, 32, 49]))(); // expect: hidden-code
