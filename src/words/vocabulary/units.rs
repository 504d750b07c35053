//! Units of measure, and how each is spelled.

use crate::words::unit::Dimension::{Area, Length, Mass, Money, Time, Volume};
use crate::words::unit::{Unit, unit};

/// Each stands before its number.
pub(super) const CURRENCIES: &[(Unit, &str)] = &[
    (unit(Money, 100, "pounds"), "£"),
    (unit(Money, 100, "dollars"), "$|\\$"),
    (unit(Money, 100, "euros"), "€"),
    (unit(Money, 100, "rupees"), "₹"),
];

pub(super) const UNITS: &[(Unit, &str)] = &[
    (unit(Length, 10, "millimetres"), "mm|millimetre|millimetres|millimeter|millimeters"),
    (unit(Length, 100, "centimetres"), "cm|centimetre|centimetres|centimeter|centimeters"),
    (unit(Length, 10_000, "metres"), "m|metre|metres|meter|meters"),
    (unit(Length, 10_000_000, "kilometres"), "km|kilometre|kilometres|kilometer|kilometers"),
    (unit(Length, 254, "inches"), "inch|inches"),
    (unit(Length, 3048, "feet"), "ft|foot|feet"),
    (unit(Length, 9144, "yards"), "yd|yds|yard|yards"),
    (unit(Length, 16_093_440, "miles"), "mi|mile|miles"),
    (
        unit(Area, 100, "square millimetres"),
        "sq mm|square mm|square millimetres|square millimeters",
    ),
    (
        unit(Area, 10_000, "square centimetres"),
        "sq cm|square cm|square centimetres|square centimeters",
    ),
    (unit(Area, 100_000_000, "square metres"), "sq m|sqm|square m|square metre|square metres"),
    (unit(Area, 100_000_000, "square metres"), "square meter|square meters|sq metres|sq meters"),
    (unit(Area, 100_000_000_000_000, "square kilometres"), "sq km|square km|square kilometres"),
    (unit(Area, 100_000_000_000_000, "square kilometres"), "square kilometers"),
    (unit(Area, 64_516, "square inches"), "sq in|sq inches|square inch|square inches"),
    (unit(Area, 9_290_304, "square feet"), "sq ft|sq feet|square ft|square foot|square feet"),
    (unit(Area, 83_612_736, "square yards"), "sq yd|sq yards|square yard|square yards"),
    (unit(Area, 258_998_811_033_600, "square miles"), "sq mi|sq miles|square mile|square miles"),
    (unit(Mass, 1_000_000, "milligrams"), "mg|milligram|milligrams"),
    (unit(Mass, 1_000_000_000, "grams"), "g|gram|grams|gramme|grammes"),
    (unit(Mass, 1_000_000_000_000, "kilograms"), "kg|kgs|kilo|kilos|kilogram|kilograms"),
    (unit(Mass, 1_000_000_000_000_000, "tonnes"), "tonne|tonnes"),
    (unit(Mass, 28_349_523_125, "ounces"), "oz|ounce|ounces"),
    (unit(Mass, 453_592_370_000, "pounds"), "lb|lbs"),
    (unit(Volume, 10_000_000, "millilitres"), "ml|millilitre|millilitres|milliliter"),
    (unit(Volume, 10_000_000, "millilitres"), "milliliters"),
    (unit(Volume, 100_000_000, "centilitres"), "cl|centilitre|centilitres"),
    (unit(Volume, 10_000_000_000, "litres"), "l|litre|litres|liter|liters"),
    (unit(Volume, 2_365_882_365, "cups"), "cup|cups"),
    (unit(Volume, 4_731_764_730, "pints"), "pt|pint|pints"),
    (unit(Volume, 9_463_529_460, "quarts"), "qt|quart|quarts"),
    (unit(Volume, 37_854_117_840, "gallons"), "gal|gallon|gallons"),
    (unit(Time, 1, "seconds"), "s|sec|secs|seconds"),
    (unit(Time, 60, "minutes"), "min|mins|minute|minutes"),
    (unit(Time, 3600, "hours"), "h|hr|hrs|hour|hours"),
    (unit(Time, 86_400, "days"), "day|days"),
    (unit(Time, 604_800, "weeks"), "wk|wks|week|weeks"),
    (unit(Time, 2_629_800, "months"), "month|months"),
    (unit(Time, 31_557_600, "years"), "yr|yrs|year|years"),
    (unit(Money, 1, "pence"), "p|pence|penny|pennies"),
    (unit(Money, 1, "cents"), "c|¢|cent|cents"),
    (unit(Money, 100, "pounds"), "pound|pounds|quid"),
    (unit(Money, 100, "dollars"), "dollar|dollars"),
    (unit(Money, 100, "euros"), "euro|euros"),
    (unit(Money, 100, "rupees"), "rupee|rupees"),
];
