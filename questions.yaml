# Homestretch's built-in questions, by pack and topic. Grade-4 maths is generated, so it is not here.
# The questions are model-written and model-checked.
economics:
  basics:
    - question: What is the term for having limited resources but unlimited wants?
      answer: Scarcity
      wrong: [Poverty, Inefficiency]
      accept: [scarce, scarce resources, relative scarcity, economic problem, basic economic problem, fundamental economic problem]
      why: Rich or poor, no society has enough resources for everything it wants, so it must choose.
      level: 1
    - question: What is the term for the next best option you give up when you choose?
      answer: Opportunity cost
      wrong: [Option value, Switching cost]
      accept: [alternative cost]
      why: The true cost of a choice is the best thing you could have had instead.
      level: 1
    - question: Which factor of production is a fishing crew's effort?
      answer: Labour
      wrong: [Land, Capital]
      accept: [labour force]
      why: Labour is human effort, physical or mental, used in production.
      level: 1
    - question: Which factor of production is a tractor?
      answer: Capital
      wrong: [Land, Labour]
      accept: [physical capital, fixed capital, capital good]
      why: Capital means things people have made in order to make other things.
      level: 1
    - question: Which factor of production is oil under the sea?
      answer: Land
      wrong: [Capital, Labour]
      accept: [natural resources, natural capital]
      why: To an economist, land means every natural resource, even those at sea.
      level: 1
    - question: Which factor of production organises the others and bears the risk?
      answer: Enterprise
      wrong: [Capital, Labour]
      accept: [entrepreneurship, entrepreneur, entrepreneurial ability]
      why: Enterprise brings the other factors together, with no guarantee of a reward.
      level: 1
    - question: Shoes are goods. What do economists call haircuts and bus rides?
      answer: Services
      wrong: [Durables, Commodities]
      accept: [consumer services]
      why: A service is something done for you, rather than an object you can keep.
      level: 1
    - question: Sweets and games are wants. What are food and shelter?
      answer: Needs
      wrong: [Luxuries, Free goods]
      accept: [basic needs, necessities, basic necessities, essentials]
      why: Needs are what we must have to live; wants are what we would like as well.
      level: 1
    - question: What do economists call a person who uses up goods to satisfy wants?
      answer: Consumer
      wrong: [Producer, Retailer]
      accept: [end consumer, final consumer]
      why: Producers make things; consumers use them.
      level: 1
    - question: What do economists call a reward that encourages people to act?
      answer: Incentive
      wrong: [Dividend, Premium]
      accept: [positive incentive, financial incentive, economic incentive, inducement]
      why: Change the rewards or penalties, and people change what they do.
      level: 1
    - question: Which branch of economics studies single households and firms?
      answer: Microeconomics
      wrong: [Macroeconomics, Econometrics]
      accept: [micro, microeconomic]
      why: "Micro means small: it looks at individual buyers, sellers and markets."
      level: 1
    - question: In what type of economy does the state decide all that is made?
      answer: Command
      wrong: [Welfare state, Closed]
      accept: [command economy, planned, planned economy, centrally planned, centrally planned economy, central planning, communist, communist economy, communism, socialist, socialist economy, socialism, state-controlled]
      why: In a command, or planned, economy, officials set output targets and prices.
      level: 1
    - question: What type of economy has large private and public sectors side by side?
      answer: Mixed
      wrong: [Parallel, Sharing]
      accept: [mixed economy, mixed market, mixed market economy]
      why: "Nearly every real economy is mixed: markets do some jobs and the state does others."
      level: 1
    - question: Farming, fishing and mining make up which sector of the economy?
      answer: Primary
      wrong: [Secondary, Tertiary]
      accept: [primary sector, primary industry, first, extractive, primary production]
      why: The primary sector takes raw materials from nature.
      level: 1
    - question: Which sector of the economy turns raw materials into finished goods?
      answer: Secondary
      wrong: [Primary, Quaternary]
      accept: [secondary sector, secondary industry, second, manufacturing, manufacturing sector, industrial, industrial sector, industry, secondary production]
      why: Factories and builders belong to the secondary sector.
      level: 1
    - question: What is the factor reward paid to the owner of a field?
      answer: Rent
      wrong: [Wages, Dividends]
      accept: [ground rent, land rent, economic rent, rental income]
      why: Rent is the income earned by owners of natural resources.
      level: 1
    - question: Which of these is a renewable resource?
      answer: Timber
      wrong: [Coal, Iron ore]
      why: Trees can be regrown; coal and ore take millions of years to form.
      level: 1
      ask: choices
    - question: What are the three basic questions that every economy must answer?
      answer: What, how and for whom to produce
      wrong: ["When, where and why to produce", "What, when and how much to borrow"]
      why: Every society must settle what gets made, by which methods, and who receives it.
      level: 1
      ask: choices
    - question: What word do economists use for the satisfaction a person gets from a good?
      answer: Utility
      wrong: [Equity, Liquidity]
      accept: [total utility]
      why: "Utility is personal: the same good can give two people very different amounts."
      level: 2
    - question: Which Latin phrase means "other things being equal"?
      answer: Ceteris paribus
      wrong: [Caveat emptor, Quid pro quo]
      accept: [cet par, caeteris paribus]
      why: Holding everything else still lets us study one cause at a time.
      level: 2
    - question: Which word do economists use for "of one more unit", as in a cost or benefit?
      answer: Marginal
      wrong: [Average, Nominal]
      accept: [marginal cost, marginal benefit, incremental]
      why: Most choices are about a little more or a little less, rather than all or nothing.
      level: 2
    - question: What do economists call a good, such as sunlight, that uses up no scarce resources?
      answer: Free good
      wrong: [Green good, Primary good]
      accept: [free, non-economic good]
      why: Nothing has to be given up to get a free good.
      level: 2
    - question: In economics, what do the letters PPF stand for?
      answer: Production possibility frontier
      wrong: [Private production function, Potential productivity forecast]
      accept: [production possibilities frontier]
      why: The PPF shows the most an economy can make with its resources and technology.
      level: 2
    - question: In an hour Mia can bake 12 buns or 3 cakes. How many buns does each cake cost her?
      answer: 4
      wrong: [9, 36]
      accept: [4 buns]
      why: The time for 3 cakes would make 12 buns, so one cake costs 12 / 3 = 4 buns.
      level: 2
    - question: Shops, banks and hospitals belong to which of the three stages of production?
      answer: Tertiary
      wrong: [Secondary, Primary]
      accept: [tertiary sector, tertiary stage, tertiary industry, tertiary production, third, 3rd, third stage, services, service sector]
      why: The tertiary sector does things for people rather than extracting or making goods.
      level: 2
    - question: What does a point inside a country's PPF show?
      answer: Resources are idle or badly used
      wrong: [Resources are fully and well used, That output is out of reach]
      why: From inside the curve, more of one good can be made with no less of the other.
      level: 2
      ask: choices
    - question: Which of these would shift a country's PPF outwards?
      answer: An advance in technology
      wrong: [A change in tastes, A rise in prices]
      why: The curve moves only when the quantity or quality of resources changes.
      level: 2
      ask: choices
    - question: "Ali ranks his options: cinema, then football, then reading. He goes to the cinema. What does that choice cost him, besides the ticket?"
      answer: The game of football
      wrong: [The time with a book, Both football and reading]
      why: He could have done only one of the others, so he loses only the better of them.
      level: 2
      ask: choices
    - question: What mainly guides resources between uses in a free market economy?
      answer: Prices
      wrong: [Customs, Officials]
      why: A rising price signals that more is wanted and rewards those who provide it.
      level: 2
      ask: choices
    - question: A town starts charging for each bag of rubbish collected. Which is a likely unintended result?
      answer: More illegal dumping
      wrong: [Less home composting, Less use of recycling bins]
      why: People respond to a charge in every way open to them, including dodging it.
      level: 2
      ask: choices
    - question: In a traditional economy, what mostly decides the work that people do?
      answer: Custom and family ties
      wrong: [Pay and job adverts, Official targets]
      why: Roles and methods are handed down from one generation to the next.
      level: 2
      ask: choices
    - question: What does "there is no such thing as a free lunch" mean to an economist?
      answer: Using resources means giving something up
      wrong: [Firms always make a profit on their gifts, Every product must be sold at a money price]
      why: Even if you pay nothing, the food and effort could have been used for something else.
      level: 2
      ask: choices
    - question: What is an economic model?
      answer: A simplified account of how things work
      wrong: [An exact copy of a real economy, An ideal that all countries should aim for]
      why: Like a map, a model is useful because it leaves out detail.
      level: 2
      ask: choices
    - question: Which policy debate is about equity rather than efficiency?
      answer: Whether goods are shared out fairly
      wrong: [Whether firms' shares are priced well, Whether supply and demand are equal]
      why: Equity is about fairness; efficiency is about getting the most from resources.
      level: 2
      ask: choices
    - question: What kind of economic statement rests on a value judgement?
      answer: Normative
      wrong: [Positive, Empirical]
      accept: [normative statement, normative economics]
      why: Normative statements say what ought to be, so facts alone cannot settle them.
      level: 3
    - question: Three pies give Jo 24 units of satisfaction and four give 27. How many does the fourth add?
      answer: 3
      wrong: [6.75, 27]
      accept: [3 units, 3 utils]
      why: "The extra from the last pie is the change in the total: 27 - 24 = 3."
      level: 3
    - question: Which branch of economics uses psychology to explain real people's choices?
      answer: Behavioural
      wrong: [Neoclassical, Institutional]
      accept: [behavioural economics]
      why: It studies the habits and biases that simple models of choice leave out.
      level: 3
    - question: What is the term for a gentle prompt, like a default option, that steers choice but bans nothing?
      answer: Nudge
      wrong: [Signal, Anchor]
      accept: [nudging, nudge theory]
      why: A nudge changes how options are presented while leaving people free to choose.
      level: 3
    - question: Which of these is a positive statement?
      answer: Dearer fuel cuts car use
      wrong: [Fuel ought to be cheaper, Cheap fuel is a good thing]
      why: A positive statement can be tested against evidence, whether it proves true or false.
      level: 3
      ask: choices
    - question: Why is a PPF usually drawn bowed outwards?
      answer: Resources suit some uses better than others
      wrong: [Resources are equally good at every use, People want less of a good as they get more]
      why: As less suitable resources are switched over, each extra unit costs more of the other good.
      level: 3
      ask: choices
    - question: You paid £10 for a film, with no refunds, and are bored halfway through. What should decide whether you stay?
      answer: What else you could do with the time
      wrong: [How much the ticket cost you, How long you have already sat through]
      why: The £10 and the first half are gone either way; only what lies ahead can change.
      level: 3
      ask: choices
    - question: Opening for one more hour would bring a cafe £40 and add £30 to its costs. Its average hourly cost is £50. What should it do?
      answer: Open, as it gains £10
      wrong: ["Close, as it loses £10", "Open, as it gains £40"]
      why: "Compare the extra income with the extra cost: £40 - £30. The average is irrelevant."
      level: 3
      ask: choices
    - question: Water is vital and diamonds are a luxury. Why is water usually far cheaper?
      answer: One more unit of it adds little benefit
      wrong: [Its total benefit to people is smaller, Essential goods always have low prices]
      why: Price reflects the value of one more unit, and water is usually plentiful.
      level: 3
      ask: choices
    - question: One fan sees better by standing up, so Sam concludes that all fans would see better if all stood. Which error is this?
      answer: Fallacy of composition
      wrong: [Sunk cost fallacy, Broken window fallacy]
      why: What is true for one person need not be true for the whole group.
      level: 3
      ask: choices
    - question: When is an allocation Pareto efficient?
      answer: No one can gain unless another loses
      wrong: [Everyone receives an equal share, The poorest are as well off as possible]
      why: It means no win without a loser is left; the result may still be very unequal.
      level: 3
      ask: choices
  supply-and-demand:
    - question: What is the term for the point where supply and demand curves cross?
      answer: Equilibrium
      wrong: [Break-even, Saturation]
      accept: [market equilibrium, equilibrium point, equilibrium price, market clearing, market-clearing price, market-clearing point]
      why: At equilibrium, buyers want exactly the amount that sellers offer.
      level: 1
    - question: What is it called when buyers want more than is on sale at the going price?
      answer: Shortage
      wrong: [Scarcity, Underconsumption]
      accept: [excess demand, shortfall, supply shortage, undersupply, excess of demand]
      why: A shortage tends to push the price up until the gap closes.
      level: 1
    - question: What is it called when sellers offer more than buyers want at the going price?
      answer: Surplus
      wrong: [Overtrading, Overheating]
      accept: [excess supply, glut, oversupply, market surplus, excess, excess of supply]
      why: Unsold goods lead sellers to cut the price.
      level: 1
    - question: What do economists call goods used in place of each other, like tea and coffee?
      answer: Substitutes
      wrong: [Swaps, Complements]
      accept: [substitute goods, competitive demand]
      why: If one gets dearer, people switch to the other.
      level: 1
    - question: What do economists call goods used together, like printers and ink?
      answer: Complements
      wrong: [Joint products, Composites]
      accept: [complementary, complementary goods, complement goods, joint demand]
      why: If one gets cheaper, people buy more of both.
      level: 1
    - question: What goes on the vertical axis of a supply and demand diagram?
      answer: Price
      wrong: [Quantity, Income]
      accept: [P, price per unit, unit price]
      why: By convention, price goes up the side even though buyers and sellers respond to it.
      level: 1
    - question: What goes on the horizontal axis of a supply and demand diagram?
      answer: Quantity
      wrong: [Price, Revenue]
      accept: [Q, output, amount, quantity demanded, quantity supplied, quantity demanded and supplied]
      why: The bottom axis shows how much is bought or sold in a period.
      level: 1
    - question: Read from left to right, which way does a typical demand curve slope?
      answer: Downwards
      wrong: [Upwards, Horizontally]
      accept: [down, downward sloping, slopes down, negative, negatively, down to the right, downhill]
      why: The lower the price, the more people are willing to buy.
      level: 1
    - question: Read from left to right, which way does a typical supply curve slope?
      answer: Upwards
      wrong: [Downwards, Vertically]
      accept: [up, upward sloping, slopes up, positive, positively, up to the right, uphill]
      why: A higher price makes it worth producing more.
      level: 1
    - question: A toy becomes a craze. Which way does its demand curve shift?
      answer: Right
      wrong: [Left, Down]
      accept: [to the right, rightwards, out, outwards, up, upwards, up and right, shifts right, it shifts right, right shift]
      why: More is wanted at every price, so the whole curve moves right.
      level: 1
    - question: Frost ruins the orange crop. Which way does the supply curve shift?
      answer: Left
      wrong: [Right, Down]
      accept: [to the left, leftwards, in, inwards, up, upwards, up and left, shifts left, it shifts left, left shift]
      why: Less is offered at every price, so the whole curve moves left.
      level: 1
    - question: What do we call any arrangement that brings buyers and sellers together?
      answer: Market
      wrong: [Industry, Firm]
      accept: [marketplace]
      why: "A market need not be a place: a website or a phone network will do."
      level: 1
    - question: What type of good do people buy less of as their incomes rise?
      answer: Inferior
      wrong: [Normal, Luxury]
      accept: [inferior good]
      why: People trade up from things like value-brand food when they can afford to.
      level: 1
    - question: What is the term for a legal limit on how high a price may go?
      answer: Price ceiling
      wrong: [Peak price, Limit price]
      accept: [ceiling, price cap, cap, maximum price, max price, maximum, price maximum, price limit, maximum price control]
      why: A ceiling bites only when it is below the price the market would set.
      level: 1
    - question: Which word describes demand that barely responds to a change in price?
      answer: Inelastic
      wrong: [Static, Latent]
      accept: [price inelastic, inelastic demand, relatively inelastic, price inelastic demand, inelasticity]
      why: Essentials with few alternatives, like salt, sell much the same at any usual price.
      level: 1
    - question: What kind of sale lets buyers bid against one another?
      answer: Auction
      wrong: [Clearance, Wholesale]
      accept: [auction sale, public auction]
      why: Bidding finds the buyer who is willing to pay the most.
      level: 1
    - question: A heatwave hits a seaside town. What happens in its ice cream market?
      answer: Price and sales both rise
      wrong: [Price rises and sales fall, Price falls and sales rise]
      why: Stronger demand raises both the price and the amount sold.
      level: 1
      ask: choices
    - question: A bumper harvest of strawberries reaches the shops. What is likely to happen?
      answer: They get cheaper and more are sold
      wrong: [They get dearer and more are sold, They get cheaper and fewer are sold]
      why: Extra supply pushes the price down, which tempts people to buy more.
      level: 1
      ask: choices
    - question: You would pay £12 for a book but get it for £8. What is your consumer surplus, in pounds?
      answer: 4
      wrong: [8, 20]
      accept: [4 pounds]
      why: "Consumer surplus is the most you would pay less what you do pay: £12 - £8."
      level: 2
    - question: A potter would accept £15 for a vase but gets £24. What is her producer surplus, in pounds?
      answer: 9
      wrong: [15, 39]
      accept: [9 pounds]
      why: "Producer surplus is the price received less the lowest acceptable price: £24 - £15."
      level: 2
    - question: Price rises 10% and sales fall 20%. What is the price elasticity of demand, ignoring the sign?
      answer: 2
      wrong: [0.5, 10]
      accept: ["-2", minus 2]
      why: "Divide the percentage change in quantity by the percentage change in price: 20 / 10."
      level: 2
    - question: What is the term for illegal trading that springs up to dodge price controls?
      answer: Black market
      wrong: [Shadow pricing, Insider dealing]
      why: When the legal price is held down, some buyers will pay more under the counter.
      level: 2
      ask: choices
    - question: What is the term for a government payment to producers for each unit they make?
      answer: Subsidy
      wrong: [Levy, Royalty]
      accept: [producer subsidy, production subsidy, unit subsidy, per-unit subsidy, government subsidy, specific subsidy]
      why: A subsidy lowers producers' costs, so they offer more at each price.
      level: 2
    - question: At £2, a market's only three buyers want 4, 6 and 11 apples. What is market demand at £2?
      answer: 21
      wrong: [7, 42]
      accept: [21 apples]
      why: "Market demand adds up what every buyer wants at that price: 4 + 6 + 11."
      level: 2
    - question: What is demand called when it is backed by the ability to pay?
      answer: Effective
      wrong: [Latent, Derived]
      accept: [effective demand, effectual, effectual demand]
      why: Wishing for a yacht adds nothing to demand unless you can pay for it.
      level: 2
    - question: Which of these causes a movement along the demand curve for pizza, rather than a shift?
      answer: Pizza gets cheaper
      wrong: [Burgers get cheaper, Pizza is advertised more]
      why: A change in a good's own price moves buyers along the curve; other causes shift it.
      level: 2
      ask: choices
    - question: Games consoles become much cheaper to make and buy. What happens in the market for their games?
      answer: Demand increases
      wrong: [Demand decreases, Supply decreases]
      why: More people own a console, so more games are wanted at each price.
      level: 2
      ask: choices
    - question: Rents are held by law far below the market level. What is the likely long-run result?
      answer: Fewer flats are offered to let
      wrong: [More flats are built for letting, Fewer people look for flats]
      why: Letting pays less, so owners sell up or stop building while more tenants apply.
      level: 2
      ask: choices
    - question: Demand for which of these is likely to be the most sensitive to its price?
      answer: One brand of crisps
      wrong: [Snacks of all kinds, Food as a whole]
      why: The narrower the product, the easier it is to switch to something else.
      level: 2
      ask: choices
    - question: Buyers come to expect that laptops will cost far more next month. What happens now?
      answer: Demand rises
      wrong: [Demand falls, Supply rises]
      why: People bring their purchases forward to beat the increase.
      level: 2
      ask: choices
    - question: Which of these would increase the supply of bread?
      answer: A fall in flour prices
      wrong: [A rise in bakers' pay, A rise in gas prices]
      why: Lower input costs make bakers willing to offer more at every price.
      level: 2
      ask: choices
    - question: A state guarantees farmers a wheat price well above the market level. What is likely to follow?
      answer: Stocks of unsold wheat
      wrong: [Queues to buy wheat, Less land sown with wheat]
      why: Farmers grow more while buyers take less, so the state must store the difference.
      level: 2
      ask: choices
    - question: What shape is the supply curve for seats in a stadium of fixed size?
      answer: Vertical
      wrong: [Horizontal, U-shaped]
      why: The number of seats is the same whatever the ticket price.
      level: 2
      ask: choices
    - question: A rail firm raises its fares by 10% and loses 2% of its passengers. What happens to its ticket revenue?
      answer: It rises by about 8%
      wrong: [It falls by about 2%, It rises by about 12%]
      why: "1.10 x 0.98 is about 1.08: the higher fare outweighs the lost passengers."
      level: 2
      ask: choices
    - question: Demand is Q = 100 - 2P and supply is Q = 3P. At what price does the market clear?
      answer: 20
      wrong: [60, 100]
      accept: [P = 20, P=20, £20]
      why: Set 100 - 2P = 3P, so 5P = 100 and P = 20.
      level: 3
    - question: What type of good is wanted more at a higher price because it shows off wealth?
      answer: Veblen
      wrong: [Giffen, Merit]
      accept: [Veblen good, snob good, ostentatious good, status good, good of ostentation]
      why: Part of the appeal of a Veblen good is that others know it was expensive.
      level: 3
    - question: Beef and leather come from the same animal. What is this kind of supply called?
      answer: Joint
      wrong: [Composite, Competitive]
      accept: [joint supply, complementary, complementary supply, joint production]
      why: Producing more of one automatically produces more of the other.
      level: 3
    - question: Incomes rise 4% and cruise bookings rise 12%. What is the income elasticity of demand?
      answer: 3
      wrong: [8, 0.33]
      accept: [+3]
      why: 12 / 4 = 3. A value above 1 marks a luxury.
      level: 3
    - question: Price elasticity of supply is 0.5. By what percentage does output rise if price rises 12%?
      answer: 6
      wrong: [24, 12.5]
      accept: [6%, 6 per cent, 6 percent]
      why: "Multiply the elasticity by the price change: 0.5 x 12 = 6."
      level: 3
    - question: Demand for a good and supply of it both increase. Which result can be predicted without knowing by how much?
      answer: More is traded
      wrong: [The price is higher, The price is lower]
      why: Both shifts raise the amount traded, but they pull the price in opposite directions.
      level: 3
      ask: choices
    - question: Which pair of goods is likely to have a negative cross elasticity of demand?
      answer: Cars and petrol
      wrong: [Tea and coffee, Salt and socks]
      why: Dearer petrol means fewer cars are bought, so the two changes have opposite signs.
      level: 3
      ask: choices
    - question: Why is supply usually more elastic in the long run?
      answer: Firms have time to add capacity
      wrong: [Buyers have time to change habits, Firms' costs all become fixed]
      why: Given time, firms can build factories and newcomers can join the industry.
      level: 3
      ask: choices
    - question: When demand is unit elastic, what does a small price cut do to total spending on the good?
      answer: Leaves it the same
      wrong: [Raises it slightly, Lowers it in proportion]
      why: The amount bought rises in just the proportion needed to offset the lower price.
      level: 3
      ask: choices
    - question: Milk is wanted for making cheese, butter and yoghurt. What is this an example of?
      answer: Composite demand
      wrong: [Excess demand, Latent demand]
      why: When one good has several uses, taking more for one leaves less for the others.
      level: 3
      ask: choices
    - question: Bus fares rise, so Lee can afford less of everything and cuts back. Which effect is this?
      answer: The income effect
      wrong: [The wealth effect, The substitution effect]
      why: A price rise shrinks what a given budget can buy, just as a pay cut would.
      level: 3
      ask: choices
  firms:
    - question: A firm's sales bring in more than its costs. What is the difference called?
      answer: Profit
      wrong: [Turnover, Capital]
      accept: [net profit, total profit, net income, earnings, gross profit, operating profit, surplus]
      why: Profit is the owners' reward for taking a risk.
      level: 1
    - question: What do we call costs, like rent, that stay the same whatever the output?
      answer: Fixed costs
      wrong: [Standard costs, Stable costs]
      accept: [fixed, overheads, overhead costs, total fixed costs, indirect costs]
      why: They must be paid even if the firm makes nothing at all.
      level: 1
    - question: What do we call costs, like raw materials, that rise and fall with output?
      answer: Variable costs
      wrong: [Cyclical costs, Inflated costs]
      accept: [variable, direct, direct costs, total variable costs]
      why: Each extra loaf needs more flour, so the flour bill grows with output.
      level: 1
    - question: What do we call a person who takes the risk of starting a business?
      answer: Entrepreneur
      wrong: [Manager, Creditor]
      accept: [founder]
      why: Entrepreneurs spot an opening and stake their time and money on it.
      level: 1
    - question: What is the term for price multiplied by quantity sold?
      answer: Revenue
      wrong: [Profit, Mark-up]
      accept: [total revenue, sales revenue, turnover, sales, sales income, takings, TR, gross revenue]
      why: Revenue is all the money from sales, before any costs are taken off.
      level: 1
    - question: What does a firm make when its costs exceed its sales income?
      answer: Loss
      wrong: [Margin, Dividend]
      accept: [net loss, financial loss, negative profit, operating loss]
      why: Lasting losses signal that the resources would be worth more elsewhere.
      level: 1
    - question: What is the point called at which a firm's sales just cover its costs?
      answer: Break-even
      wrong: [Equilibrium, Margin of safety]
      accept: [break-even point, breaking even, break-even output, BEP]
      why: Below this level of sales the firm loses money; above it, it gains.
      level: 1
    - question: What do we call a business owned and run by one self-employed person?
      answer: Sole trader
      wrong: [Monopolist, Private company]
      accept: [sole proprietor, sole proprietorship, proprietorship, sole tradership, sole ownership, sole trader business, sole owner]
      why: A sole trader keeps the rewards but is personally liable for the debts.
      level: 1
    - question: What is it called when two firms agree to join and become one?
      answer: Merger
      wrong: [Joint venture, Partnership]
      accept: [merge, merging, amalgamation, integration, consolidation]
      why: In a merger, the owners of both firms become owners of the combined one.
      level: 1
    - question: What is the term for the cost savings per unit that come from being big?
      answer: Economies of scale
      wrong: [Economic growth, Economies of scope]
      accept: [scale economies, internal economies of scale, internal economies, increasing returns to scale]
      why: Large firms can buy in bulk and use big, efficient machines.
      level: 1
    - question: A stall sells 20 pies at £3 each. What are its takings, in pounds?
      answer: 60
      wrong: [23, 17]
      accept: [60 pounds]
      why: 20 pies x £3 = £60, before any costs.
      level: 1
    - question: A firm spends £200 making 50 mugs. What is its average cost, in pounds?
      answer: 4
      wrong: [150, 0.25]
      accept: [4 pounds, £4 per mug, £4 each]
      why: "Average cost is total cost divided by output: £200 / 50."
      level: 1
    - question: What type of business is owned by its workers or customers, with one vote each?
      answer: Cooperative
      wrong: [Partnership, Public company]
      accept: [co-op, workers' cooperative, consumer cooperative, cooperative society, mutual]
      why: In a cooperative, control goes with membership rather than with money put in.
      level: 1
    - question: What do we call an outlet whose owner pays to use a chain's name and methods?
      answer: Franchise
      wrong: [Subsidiary, Cooperative]
      accept: [franchisee, franchising, franchised outlet]
      why: The local owner gets a known brand, and the chain grows with other people's money.
      level: 1
    - question: What do we call a firm that operates in several countries?
      answer: Multinational
      wrong: [Multilateral, Conglomerate]
      accept: [MNC, MNE, TNC, transnational, multinational company, multinational corporation, multinational firm, multinational enterprise, transnational corporation, transnational company, international, global, multinational business, global company, international company]
      why: A multinational owns factories, offices or shops outside its home country.
      level: 1
    - question: Two vets own an unincorporated practice together. What type of business is it?
      answer: Partnership
      wrong: [Cooperative, Joint-stock company]
      accept: [general partnership, ordinary partnership, partners]
      why: Partners share the decisions, the rewards and usually the debts.
      level: 1
    - question: A bakery shuts for a week's holiday. Which bill is likely to stay the same?
      answer: Building insurance
      wrong: [Flour and yeast, Gas for the ovens]
      why: Insurance is due whether or not any bread is baked.
      level: 1
      ask: choices
    - question: Which of these firms is a retailer?
      answer: A corner shop
      wrong: [A flour mill, A dairy farm]
      why: A retailer sells to the public, at the end of the supply chain.
      level: 1
      ask: choices
    - question: Making 10 desks costs £500 and making 11 costs £530. What is the marginal cost, in pounds?
      answer: 30
      wrong: [50, 48]
      accept: [30 pounds]
      why: "Marginal cost is what one more unit adds to the total: £530 - £500."
      level: 2
    - question: Fixed costs are £100 and variable costs are £2 a toy. What is the total cost of 30 toys, in pounds?
      answer: 160
      wrong: [60, "3,060"]
      accept: [160 pounds]
      why: "Total cost is fixed cost plus variable cost: £100 + 30 x £2."
      level: 2
    - question: A baker turns £2 of bought-in ingredients into a £9 cake. What is the value added, in pounds?
      answer: 7
      wrong: [11, 9]
      accept: [7 pounds]
      why: Value added is the selling price less the cost of bought-in materials.
      level: 2
    - question: What legal protection means a company's owners can lose only what they put in?
      answer: Limited liability
      wrong: [Deposit insurance, Stop-loss cover]
      accept: [limited, ltd]
      why: The company's debts are its own, so the owners' homes and savings are safe.
      level: 2
    - question: One car maker buys another car maker. What type of integration is this?
      answer: Horizontal
      wrong: [Vertical, Conglomerate]
      accept: [horizontal integration, horizontal merger]
      why: The two firms are at the same stage of the same industry.
      level: 2
    - question: What is the term for selling a state-owned firm to investors?
      answer: Privatisation
      wrong: [Nationalisation, Deregulation]
      accept: [privatise, privatising, denationalisation]
      why: Ownership passes from the public sector to the private sector.
      level: 2
    - question: What do economists call the period in which at least one input cannot be changed?
      answer: Short run
      wrong: [Long run, Lead time]
      accept: [short term, short period]
      why: It is defined by what can be changed, rather than by months or years.
      level: 2
    - question: Three cooks make 40 meals and four cooks make 46. What is the fourth cook's marginal product?
      answer: 6
      wrong: [11.5, 46]
      accept: [6 meals]
      why: "Marginal product is the extra output from one more worker: 46 - 40."
      level: 2
    - question: Each extra cook in one small kitchen adds fewer meals than the last. What is this called?
      answer: Diminishing returns
      wrong: [Diseconomies of scale, Crowding out]
      why: With the kitchen unchanged, each new cook has less space and equipment to work with.
      level: 2
      ask: choices
    - question: Why might a firm's cost per unit rise once it becomes very large?
      answer: It gets harder to coordinate
      wrong: [It starts buying in bulk, Its overheads are spread wider]
      why: Layers of managers and slow communication cause diseconomies of scale.
      level: 2
      ask: choices
    - question: What happens to overheads per unit as output rises?
      answer: They keep falling
      wrong: [They stay constant, "They fall, then rise"]
      why: The same total is spread over more and more units.
      level: 2
      ask: choices
    - question: Which of these is organic growth for a chain of cafes?
      answer: Opening new branches
      wrong: [Buying a rival chain, Taking over a supplier]
      why: Organic, or internal, growth comes from building up the firm's own operations.
      level: 2
      ask: choices
    - question: Which of these businesses is the most capital-intensive?
      answer: An oil refinery
      wrong: [A hair salon, A tutoring agency]
      why: It uses a great deal of costly equipment for each worker.
      level: 2
      ask: choices
    - question: Who counts as a stakeholder in a firm?
      answer: Anyone affected by what it does
      wrong: [Only those who own a part of it, Only those who have lent it money]
      why: Workers, customers, suppliers and neighbours all have a stake, as owners do.
      level: 2
      ask: choices
    - question: What turns an invention into an innovation?
      answer: Putting it to practical use
      wrong: [Keeping it a trade secret, Proving that it is original]
      why: Invention is having the new idea; innovation is bringing it into use.
      level: 2
      ask: choices
    - question: A firm pays an outside company to run its call centre in the same town. What is this called?
      answer: Outsourcing
      wrong: [Outplacement, External growth]
      why: Firms buy in a task when another firm can do it better or more cheaply.
      level: 2
      ask: choices
    - question: Overheads are £600. Each hat sells for £10 and costs £4 to make. How many sales cover all costs?
      answer: 100
      wrong: [60, 150]
      accept: [100 hats]
      why: Each hat contributes £6 towards the overheads, and £600 / £6 = 100.
      level: 3
    - question: What do economists call the profit that is just enough to keep a firm in its industry?
      answer: Normal
      wrong: [Supernormal, Retained]
      accept: [normal profit, zero economic profit]
      why: Normal profit matches what the owners could earn in their next best use of resources.
      level: 3
    - question: What is the term for aiming at a good-enough result rather than the maximum?
      answer: Satisficing
      wrong: [Approximating, Undertrading]
      accept: [satisfice, profit satisficing]
      why: Managers may do enough to keep the owners content and then pursue other aims.
      level: 3
    - question: At what output does a firm maximise its profit?
      answer: Where marginal revenue equals marginal cost
      wrong: [Where average revenue equals average cost, Where total revenue reaches its highest point]
      why: Keep expanding while one more unit brings in more than it costs, and then stop.
      level: 3
      ask: choices
    - question: A chocolate maker buys a cocoa farm. What type of integration is this?
      answer: Backward vertical
      wrong: [Forward vertical, Conglomerate]
      why: The firm has moved back along its supply chain, towards the raw material.
      level: 3
      ask: choices
    - question: Ann's shop clears £50,000 a year after its bills. She gave up a £35,000 job to run it. What is her economic profit?
      answer: £15,000
      wrong: ["£50,000", "£85,000"]
      why: "Economists also subtract the earnings she gave up: £50,000 - £35,000."
      level: 3
      ask: choices
    - question: A factory cannot cover all its costs, and its rent is due regardless. To be worth staying open for now, price must at least cover what?
      answer: Average variable cost
      wrong: [Average fixed cost, Average total cost]
      why: Anything above the running costs helps to pay bills that are due even if it closes.
      level: 3
      ask: choices
    - question: Where does the marginal cost curve cross a U-shaped average cost curve?
      answer: At the bottom of the U
      wrong: [On the falling part, On the rising part of it]
      why: The average falls while the next unit costs less than it, and rises once it costs more.
      level: 3
      ask: choices
    - question: Hired managers chase their own perks rather than the owners' goals. What is this called?
      answer: The principal-agent problem
      wrong: [The free-rider problem, The economic calculation problem]
      why: Owners cannot watch everything done by those who act for them.
      level: 3
      ask: choices
    - question: Which of these is an external economy for a software firm?
      answer: A local pool of skilled coders
      wrong: [A bulk discount from a supplier, A cheap bank loan due to its size]
      why: External economies come from the growth of the industry, rather than of the firm.
      level: 3
      ask: choices
  competition:
    - question: One firm supplies a whole market, with no rivals. What is this market structure?
      answer: Monopoly
      wrong: [Monopsony, Oligopoly]
      accept: [monopolist, pure monopoly]
      why: Buyers have nowhere else to go, so the firm has power over the price.
      level: 1
    - question: What is a market dominated by a few large firms called?
      answer: Oligopoly
      wrong: [Monopoly, Monopsony]
      accept: [oligopolistic, oligopolistic market]
      why: Each firm is big enough that its rivals must react to what it does.
      level: 1
    - question: What is a market with exactly two sellers called?
      answer: Duopoly
      wrong: [Duopsony, Monopoly]
      accept: [duopolistic]
      why: "Duo means two: each seller has just one rival to watch."
      level: 1
    - question: What do we call a group of firms that formally agree to limit output?
      answer: Cartel
      wrong: [Conglomerate, Cooperative]
      accept: [cartel agreement]
      why: By acting as one, the members can push the price up.
      level: 1
    - question: What is the term for obstacles that keep new firms out of a market?
      answer: Barriers to entry
      wrong: [Crowding out, Exclusion clauses]
      accept: [entry barriers, barriers, barriers of entry]
      why: High set-up costs, licences and loyal customers can all shield existing firms.
      level: 1
    - question: What legal right stops others from copying an invention?
      answer: Patent
      wrong: [Trademark, Copyright]
      accept: [patent right, patent protection]
      why: A spell without imitators lets the inventor recover the cost of research.
      level: 1
    - question: What legal right stops others from copying a song or a novel?
      answer: Copyright
      wrong: [Patent, Trademark]
      accept: [copyright law, copyright protection]
      why: Copyright gives creators control over copies of their work for a set time.
      level: 1
    - question: What does a firm register to stop rivals using its name or logo?
      answer: Trademark
      wrong: [Patent, Franchise]
      accept: [registered trademark, TM, service mark]
      why: A trademark lets buyers be sure who made the product.
      level: 1
    - question: What is it called when rivals keep undercutting one another?
      answer: Price war
      wrong: [Trade war, Price skimming]
      accept: [price competition, pricing war, price cutting war]
      why: Shoppers gain while it lasts, but the firms' margins shrink.
      level: 1
    - question: What is the term for one firm's percentage of all the sales in its industry?
      answer: Market share
      wrong: [Sales margin, Concentration ratio]
      accept: [share, share of the market]
      why: Divide the firm's sales by the total sales of all firms in the market.
      level: 1
    - question: Which branch of maths studies strategy when rivals' choices affect each other?
      answer: Game theory
      wrong: [Control theory, Group theory]
      accept: [game, theory of games]
      why: It treats firms as players whose best move depends on what the others do.
      level: 1
    - question: Which market structure has many sellers of identical goods and free entry?
      answer: Perfect competition
      wrong: [Monopolistic competition, Collusive oligopoly]
      accept: [perfect, perfectly competitive, perfectly competitive market, pure competition, perfect market]
      why: "It is a benchmark: some farm markets come close, but few real markets match it."
      level: 1
    - question: What is the general term for rivals secretly agreeing not to compete?
      answer: Collusion
      wrong: [Integration, Arbitrage]
      accept: [colluding, collude, collusive behaviour, covert collusion, explicit collusion]
      why: Collusion raises prices at buyers' expense, and is illegal in most countries.
      level: 1
    - question: A shop makes £20m of an industry's £80m sales. What percentage is that?
      answer: 25
      wrong: [20, 40]
      accept: [25%, 25 per cent, 25 percent]
      why: 20 / 80 is one quarter, or 25%, of the market.
      level: 1
    - question: What is the term for buyers sticking with one make out of habit or trust?
      answer: Brand loyalty
      wrong: [Brand awareness, Consumer confidence]
      accept: [loyalty, customer loyalty, consumer loyalty, brand loyal]
      why: Loyal buyers are slow to switch, which lets a firm charge more.
      level: 1
    - question: What do we call a small, specialised corner of a market?
      answer: Niche
      wrong: [Cornered market, Spot market]
      accept: [niche market, market niche, niche segment]
      why: Small firms can thrive by serving tastes that big firms overlook.
      level: 1
    - question: Three new cafes open in a street that had only one. What are customers likely to get?
      answer: Lower prices and more choice
      wrong: [Higher prices and more choice, Lower prices and less choice]
      why: Each cafe must now work to win customers who can walk next door.
      level: 1
      ask: choices
    - question: Which of these is non-price competition?
      answer: Offering faster delivery
      wrong: [Running a loss leader, Matching a rival's discounts]
      why: Firms can also win buyers through quality, service and advertising.
      level: 1
      ask: choices
    - question: What do we call any firm that is too small to affect what its product sells for?
      answer: Price taker
      wrong: [Niche seller, Infant industry]
      accept: [taker, price taking, price-taking firm]
      why: If it charged any more, its buyers would all go elsewhere.
      level: 2
    - question: What is the term for charging different buyers different amounts for the same thing?
      answer: Price discrimination
      wrong: [Product differentiation, Predatory pricing]
      accept: [discrimination, discriminatory pricing, differential pricing, price differentiation, third-degree price discrimination]
      why: Student discounts let a firm charge less only to those who would not pay more.
      level: 2
    - question: What kind of pricing means selling below cost to drive rivals out?
      answer: Predatory
      wrong: [Competitive, Penetration]
      accept: [predatory pricing, destroyer, destroyer pricing, predation]
      why: The firm takes a loss now, hoping to raise prices once its rivals have gone.
      level: 2
    - question: Five firms have 30%, 25%, 20%, 15% and 10% of sales. What is the three-firm concentration ratio?
      answer: 75%
      wrong: [25%, 45%]
      accept: [75, 0.75, 75 per cent, 75 percent]
      why: "Add up the three largest: 30 + 25 + 20 = 75."
      level: 2
    - question: What is the American name for laws that protect competition?
      answer: Antitrust
      wrong: [Anti-dumping, Laissez-faire]
      accept: [antitrust laws, antitrust legislation, antitrust policy]
      why: The name comes from the giant business trusts of the late 1800s.
      level: 2
    - question: A law lets any firm run buses, where once only licensed ones could. What is this policy called?
      answer: Deregulation
      wrong: [Denationalisation, Devolution]
      accept: [deregulate, deregulating, liberalisation, market liberalisation]
      why: Scrapping rules on who may run airlines or buses lets new firms in.
      level: 2
    - question: What is a product sold below cost to lure shoppers into a store called?
      answer: Loss leader
      wrong: [Price leader, Sunk cost]
      accept: [loss leading, loss leader pricing]
      why: The shop hopes to make the money back on the rest of the basket.
      level: 2
    - question: Which of these is most likely to be a natural monopoly?
      answer: A city's water pipes
      wrong: [A city's taxi firms, A region's apple orchards]
      why: One network can serve everyone more cheaply than two laid side by side.
      level: 2
      ask: choices
    - question: Which of these markets best fits monopolistic competition?
      answer: Hair salons
      wrong: [Wheat farms, Airliner makers]
      why: There are many small sellers, entry is easy, and each offers something a bit different.
      level: 2
      ask: choices
    - question: Firms in an easy-to-enter market are making unusually high profits. What happens in time?
      answer: Newcomers drive the price down
      wrong: [Newcomers drive the price up, Firms leave and output falls]
      why: High profits attract new firms, and the extra supply competes those profits away.
      level: 2
      ask: choices
    - question: With the same costs, how does a lone seller compare with a competitive industry?
      answer: Higher price, lower output
      wrong: ["Higher price, higher output", "Lower price, lower output"]
      why: It holds back output in order to keep the price up.
      level: 2
      ask: choices
    - question: Why do agreements between rivals to keep prices high often collapse?
      answer: Each gains by secretly selling more
      wrong: [Each gains by secretly charging more, High prices push up their costs]
      why: At the high price, every member is tempted to cheat and grab extra sales.
      level: 2
      ask: choices
    - question: A messaging app becomes more useful as more people join it. What is this called?
      answer: A network effect
      wrong: [A multiplier effect, An income effect]
      why: Users go where other users are, which makes a big platform hard to challenge.
      level: 2
      ask: choices
    - question: Why might a regulator block a merger of two big supermarkets?
      answer: Shoppers could face higher prices
      wrong: [The firms' costs could be lower, Shoppers could face too much choice]
      why: With one rival fewer, there is less pressure to keep prices down.
      level: 2
      ask: choices
    - question: Why does a firm try to make its product seem different from its rivals'?
      answer: To make buyers less price-sensitive
      wrong: [To make demand for it more elastic, To make buyers more willing to switch]
      why: The less alike the alternatives seem, the fewer buyers leave when the price goes up.
      level: 2
      ask: choices
    - question: Builders secretly take turns to submit the lowest tender for council work. What is this called?
      answer: Bid rigging
      wrong: [Sealed bidding, Insider dealing]
      why: The contest only looks real, so the council pays more than it should.
      level: 2
      ask: choices
    - question: Which equilibrium has no player able to gain by changing strategy alone?
      answer: Nash
      wrong: [Pareto, Walrasian]
      accept: [Nash equilibrium, John Nash, Cournot-Nash]
      why: Each player is doing the best they can, given what the others are doing.
      level: 3
    - question: What kind of strategy is best for a player whatever the others do?
      answer: Dominant
      wrong: [Pure, Efficient]
      accept: [dominant strategy, strictly dominant, dominating]
      why: With a dominant strategy, there is no need to guess the rival's move.
      level: 3
    - question: What do economists call a market where costless entry and exit keep even a lone firm in check?
      answer: Contestable
      wrong: [Concentrated, Saturated]
      accept: [contestable market, perfectly contestable, perfectly contestable market, contestability]
      why: The mere threat of hit-and-run entry can hold prices down.
      level: 3
    - question: Which famous game shows two suspects both confessing, though silence would suit both better?
      answer: Prisoner's dilemma
      wrong: [Liar's paradox, Cops and robbers]
      accept: [prisoners' dilemma, prisoners dilemma, prisoner dilemma, the prisoner's dilemma game]
      why: What is best for each one separately can be worse for both together.
      level: 3
    - question: Which strategy cooperates first and then copies the rival's last move?
      answer: Tit for tat
      wrong: [Matching pennies, Follow the leader]
      accept: [TFT, tit for tat strategy, copycat]
      why: In repeated dealings, it punishes cheating but forgives at once.
      level: 3
    - question: Two firms each have 50% of a market. What is the Herfindahl index, on the 0 to 10,000 scale?
      answer: 5,000
      wrong: ["2,500", 100]
      why: "Square each firm's percentage and add: 2,500 + 2,500."
      level: 3
    - question: What does the kinked demand curve model assume that rivals do?
      answer: Match price cuts but ignore rises
      wrong: [Match price rises but ignore cuts, Match both price cuts and rises]
      why: A firm then gains little from moving either way, so prices tend to stick.
      level: 3
      ask: choices
    - question: Why is marginal revenue below price for a sole seller that charges everyone the same?
      answer: Selling more means a price cut on all units
      wrong: [Selling more raises the cost of each unit, Part of the price goes on its fixed costs]
      why: The extra sale brings in its price, less what is lost on the units it could sell anyway.
      level: 3
      ask: choices
    - question: A market is allocatively efficient when price equals what?
      answer: Marginal cost
      wrong: [Average cost, Average fixed cost]
      why: The last unit is then worth to buyers exactly what it costs to make.
      level: 3
      ask: choices
    - question: Sheltered from rivals, a firm grows slack and lets its costs drift up. What is this called?
      answer: X-inefficiency
      wrong: [Cost-push inflation, Wage drift]
      why: Without competitive pressure, a firm may spend more than it needs to for its output.
      level: 3
      ask: choices
    - question: What does the demand curve facing one small wheat farm in a huge world market look like?
      answer: Horizontal
      wrong: [Vertical, Steeply falling]
      why: The farm can sell all it grows at the going price, and nothing above it.
      level: 3
      ask: choices
  labour:
    - question: What do we call an organisation of workers that bargains over pay?
      answer: Trade union
      wrong: [Trade bloc, Trade association]
      accept: [union, labour union, workers' union, trades union]
      why: Workers have more bargaining power together than one at a time.
      level: 1
    - question: What is it called when workers all stop work to press a demand?
      answer: Strike
      wrong: [Lockout, Boycott]
      accept: [strike action, striking, going on strike, on strike, walkout, industrial action, work stoppage]
      why: A strike costs the employer output, and the workers their pay.
      level: 1
    - question: What is the lowest hourly pay that the law allows called?
      answer: Minimum wage
      wrong: [Base rate, Basic pay]
      accept: [national minimum wage, min wage, NMW, national living wage, minimum, minimum pay]
      why: It is a price floor in the labour market.
      level: 1
    - question: What do we call fixed yearly pay, usually paid out monthly?
      answer: Salary
      wrong: [Commission, Royalty]
      accept: [annual salary, salaried pay]
      why: A salary stays the same however many hours a particular month takes.
      level: 1
    - question: What are hours worked beyond the normal working week called?
      answer: Overtime
      wrong: [Overmanning, Moonlighting]
      accept: [overtime hours, OT]
      why: Employers often pay a higher rate to persuade people to give up more leisure.
      level: 1
    - question: What do we call pay that is a percentage of the sales a worker makes?
      answer: Commission
      wrong: [Salary, Dividend]
      accept: [sales commission]
      why: Linking pay to sales rewards effort, but makes earnings less certain.
      level: 1
    - question: What is the economic term for workers' skills, knowledge and experience?
      answer: Human capital
      wrong: [Working capital, Social capital]
      why: Like a machine, a skill costs something to acquire and then raises output for years.
      level: 1
    - question: What do we call people who have no job but are looking for one?
      answer: Unemployed
      wrong: [Inactive, Underemployed]
      accept: [unemployment, jobseekers, unemployed people, unemployed workers, jobless]
      why: To count as unemployed, a person must be seeking work and ready to start.
      level: 1
    - question: A ski instructor has no work each summer. What type of unemployment is this?
      answer: Seasonal
      wrong: [Cyclical, Structural]
      accept: [seasonal unemployment]
      why: Demand for some work comes and goes with the time of year.
      level: 1
    - question: What type of unemployment is a short period of searching between jobs?
      answer: Frictional
      wrong: [Structural, Cyclical]
      accept: [frictional unemployment, search, search unemployment, transitional]
      why: Matching people to jobs takes time, even when there are plenty of jobs.
      level: 1
    - question: Zoe works 8 hours at £12 an hour. What does she earn, in pounds?
      answer: 96
      wrong: [20, 84]
      accept: [96 pounds]
      why: "Pay on a time rate is hours multiplied by the rate: 8 x £12."
      level: 1
    - question: What do we call a trainee who learns a trade on the job while being paid?
      answer: Apprentice
      wrong: [Freelancer, Contractor]
      accept: [apprenticeship]
      why: Apprentices accept low pay now in return for skills that earn more later.
      level: 1
    - question: What is the term for leaving work for good in old age?
      answer: Retirement
      wrong: [Redundancy, Sabbatical]
      accept: [retire, retiring, retired]
      why: People who retire leave the labour force, so an ageing country may run short of workers.
      level: 1
    - question: What is the term for replacing workers' tasks with machines?
      answer: Automation
      wrong: [Re-engineering, Industrial action]
      why: Machines end some jobs, change others and create new ones.
      level: 1
      ask: choices
    - question: What is the term for treating workers worse because of their sex or race?
      answer: Discrimination
      wrong: [Differentiation, Demarcation]
      accept: [labour market discrimination, workplace discrimination, wage discrimination, employment discrimination, discriminating]
      why: Besides being unfair, it wastes talent by keeping people from jobs they would do well.
      level: 1
    - question: What do we call the income level below which people count as poor?
      answer: Poverty line
      wrong: [Poverty trap, Tax threshold]
      accept: [poverty threshold, poverty level, breadline, poverty income threshold]
      why: The line may be a set sum or a fraction of typical income.
      level: 1
    - question: Why do surgeons usually earn more than cleaners?
      answer: Few people have the skills needed
      wrong: [More people apply for their jobs, Their work takes more muscle]
      why: Long training keeps the supply of surgeons small compared with the demand.
      level: 1
      ask: choices
    - question: Who demands labour in the labour market?
      answer: Employers
      wrong: [Workers, Jobseekers]
      why: "The usual roles are swapped: households sell, and firms buy."
      level: 1
      ask: choices
    - question: What is a labour market with just one employer called?
      answer: Monopsony
      wrong: [Monopoly, Oligopoly]
      accept: [monopsonist, monopsonistic, pure monopsony]
      why: With nowhere else to work, staff can be paid less than they would be with rival employers.
      level: 2
    - question: Mines close for good and miners' skills fit no other jobs. What type of unemployment is this?
      answer: Structural
      wrong: [Frictional, Seasonal]
      accept: [structural unemployment]
      why: The jobs on offer no longer match the skills or homes of those seeking work.
      level: 2
    - question: What type of unemployment comes from a fall in spending across the whole economy?
      answer: Cyclical
      wrong: [Frictional, Voluntary]
      accept: [cyclical unemployment, demand-deficient, demand-deficient unemployment, demand deficiency, Keynesian, Keynesian unemployment, recessionary]
      why: It rises in a slump and falls again as spending recovers.
      level: 2
    - question: A town has 900 people in work and 100 unemployed. What is its unemployment rate?
      answer: 10%
      wrong: [11%, 9%]
      accept: [10, 10 per cent, 10 percent]
      why: "Divide by the whole labour force: 100 / (900 + 100)."
      level: 2
    - question: What is the term for a country's loss of its skilled people through emigration?
      answer: Brain drain
      wrong: [Capital flight, Deskilling]
      accept: [human capital flight]
      why: The country that trained the doctors or engineers loses the use of their skills.
      level: 2
    - question: What is pay for each item made, rather than for each hour, called?
      answer: Piece rate
      wrong: [Unit cost, Commission]
      accept: [piecework, piece, piece pay, piece wage, piece rate pay, piecework pay, piece-rate system]
      why: It rewards speed, though quality may suffer.
      level: 2
    - question: What is the term for pay talks held on behalf of a whole group of workers?
      answer: Collective bargaining
      wrong: [Group arbitration, Joint consultation]
      accept: [collective negotiation, union bargaining]
      why: One deal covers everyone, in place of many separate ones.
      level: 2
    - question: Builders are wanted only because houses are wanted. What kind of demand is this?
      answer: Derived
      wrong: [Composite, Effective]
      accept: [derived demand, indirect, indirect demand]
      why: Firms want workers for the sake of what they produce.
      level: 2
    - question: Which of these people is economically inactive?
      answer: A full-time carer who seeks no job
      wrong: [A jobless graduate applying for work, A cook who is off sick this week]
      why: The inactive are neither in paid work nor looking for it.
      level: 2
      ask: choices
    - question: Which of these is wealth rather than income?
      answer: A house that you own
      wrong: [Rent that you receive, A bonus you are paid]
      why: Wealth is a stock of things owned; income is a flow over time.
      level: 2
      ask: choices
    - question: A nurse turns down a job in the capital because homes there cost too much. What does this show?
      answer: Geographical immobility
      wrong: [Occupational immobility, Wage discrimination]
      why: Housing costs and family ties can stop workers moving to where the jobs are.
      level: 2
      ask: choices
    - question: Which of these workers is underemployed?
      answer: A part-timer who wants full-time hours
      wrong: [A full-timer who wants part-time hours, A jobseeker who has had no work for a year]
      why: The underemployed have a job, but it uses less of their time or skill than they would like.
      level: 2
      ask: choices
    - question: Many more people qualify as plumbers, while demand for plumbing is unchanged. What is the likely result?
      answer: Lower pay, more employed
      wrong: ["Higher pay, more employed", "Lower pay, fewer employed"]
      why: A greater supply of labour lowers its price, so more is hired.
      level: 2
      ask: choices
    - question: What does relative poverty mean?
      answer: Living far below the typical income
      wrong: [Being unable to afford enough food, Having less income than your parents]
      why: It compares people with others in their own society, so rich countries have it too.
      level: 2
      ask: choices
    - question: Which kind of work is typical of the gig economy?
      answer: Short tasks booked through an app
      wrong: [Salaried posts in live music, Unpaid help at local events]
      why: Gig workers are paid by the job, which gives flexibility but little security.
      level: 2
      ask: choices
    - question: Which policy best helps workers whose skills are no longer wanted to find new jobs?
      answer: Retraining schemes
      wrong: [More job adverts, Help with moving house]
      why: New skills let people move from shrinking industries into growing ones.
      level: 2
      ask: choices
    - question: Which coefficient measures income inequality on a scale from 0 to 1?
      answer: Gini
      wrong: [Engel, Pearson]
      accept: [Gini coefficient, Gini index, Gini ratio]
      why: 0 means that all incomes are equal; 1 means that one person has everything.
      level: 3
    - question: Which curve plots cumulative share of income against cumulative share of people?
      answer: Lorenz
      wrong: [Laffer, Kuznets]
      accept: [Lorenz curve]
      why: The further it sags below the diagonal, the more unequal incomes are.
      level: 3
    - question: A new worker adds 5 stools, sold at £30 each. What is her marginal revenue product, in pounds?
      answer: 150
      wrong: [35, 6]
      accept: [150 pounds]
      why: "Marginal revenue product is extra output times what each unit brings in: 5 x £30."
      level: 3
    - question: Of 200 adults, 120 have jobs and 20 more are seeking one. What is the participation rate?
      answer: 70%
      wrong: [60%, 50%]
      accept: [70, 70 per cent, 70 percent]
      why: "Those in work and those seeking it both take part: 140 / 200."
      level: 3
    - question: Night shifts pay more than identical day shifts. What do economists call the extra?
      answer: A compensating differential
      wrong: [A productivity bonus, An efficiency wage]
      why: Unpleasant or risky jobs must pay more to attract people who have other options.
      level: 3
      ask: choices
    - question: Why might a person choose to work fewer hours after a big rise in hourly pay?
      answer: They can now afford more leisure
      wrong: [An hour off now costs them less, Each hour of work now buys less]
      why: If the income effect beats the substitution effect, the labour supply curve bends back.
      level: 3
      ask: choices
    - question: A singer earns £90,000 but would stay in the job for £30,000. What is her economic rent?
      answer: £60,000
      wrong: ["£30,000", "£120,000"]
      why: Economic rent is pay above the least that would keep someone in the job.
      level: 3
      ask: choices
    - question: According to efficiency wage theory, why would a firm pay above the going rate?
      answer: To raise effort and keep staff
      wrong: [To make its payroll simpler to run, To cut its use of materials]
      why: A job that is worth keeping makes people work harder and quit less.
      level: 3
      ask: choices
    - question: Some jobseekers lose heart and stop looking. What happens to the measured unemployment rate?
      answer: It falls
      wrong: [It rises, It is unchanged]
      why: Discouraged workers leave the labour force, so they are no longer counted.
      level: 3
      ask: choices
    - question: What does the lump of labour fallacy wrongly assume?
      answer: The amount of work to be done is fixed
      wrong: [All workers have exactly the same skills, Wages always rise along with prices]
      why: New workers also spend, which creates more jobs; there is no set number to share out.
      level: 3
      ask: choices
    - question: Long spells out of work erode skills, so joblessness stays high after a slump ends. What is this called?
      answer: Hysteresis
      wrong: [Stagflation, Attrition]
      why: A temporary shock can leave a lasting scar on the labour market.
      level: 3
      ask: choices
  market-failure:
    - question: What is the term for a cost or benefit that falls on people outside a deal?
      answer: Externality
      wrong: [Outlay, Outsourcing]
      accept: [spillover, spillover effect, external effect, third-party effect, external cost, external benefit, external cost or benefit]
      why: Buyers and sellers tend to ignore effects that the price leaves out.
      level: 1
    - question: What do we call someone who enjoys a shared service but leaves others to pay?
      answer: Free rider
      wrong: [Defaulter, Rent seeker]
      accept: [freeloader, free riding, free-rider problem]
      why: If enough people wait for others to pay, the service is never provided.
      level: 1
    - question: What type of good is national defence, which protects everyone at once?
      answer: Public good
      wrong: [Free good, Club good]
      accept: [public, pure public good, pure public, collective good]
      why: No one can be left out, and protecting one more person costs nothing.
      level: 1
    - question: What type of good, like education, is better for people than they realise?
      answer: Merit good
      wrong: [Superior good, Normal good]
      accept: [merit]
      why: People undervalue merit goods, so a free market provides too little of them.
      level: 1
    - question: What type of good, like tobacco, is worse for users than they realise?
      answer: Demerit good
      wrong: [Inferior good, Veblen good]
      accept: [demerit, merit bad]
      why: People overlook some of the harm, so they consume too much.
      level: 1
    - question: A sandwich is both rival and excludable. What type of good does that make it?
      answer: Private good
      wrong: [Common good, Club good]
      accept: [private, pure private good]
      why: Markets supply private goods well, because only those who pay get the benefit.
      level: 1
    - question: What is the term for the price system, left alone, allocating resources badly?
      answer: Market failure
      wrong: [Market crash, Market abuse]
      why: When prices miss some costs or benefits, too much or too little is produced.
      level: 1
      ask: choices
    - question: What is the term for state action that leaves resources worse used than before?
      answer: Government failure
      wrong: [Government deficit, State capture]
      accept: [state failure, policy failure, regulatory failure, non-market failure, public sector failure]
      why: Officials can lack information, face bad incentives or cause side effects.
      level: 1
    - question: "Complete the name for the overuse of shared land: \"the tragedy of the ...\""
      answer: Commons
      wrong: [Pastures, Collective]
      accept: [tragedy of the commons]
      why: Each user keeps the whole gain from taking more, but bears only part of the damage.
      level: 1
    - question: Why do boats on the open sea tend to catch more than is best for them all?
      answer: No one owns the fish left behind
      wrong: [Fish get cheaper to catch as stocks fall, Each boat bears all the harm it does]
      why: A fish left to breed may go to a rival, so each boat takes it now. The result is overfishing.
      level: 1
      ask: choices
    - question: Someone harmed by a deal that they had no say in is called what kind of party?
      answer: Third
      wrong: [Second, Counter]
      accept: [third party, 3rd, 3rd party]
      why: The buyer and seller are the first two parties; the third has no say in the deal.
      level: 1
    - question: Which tax on fossil fuels is designed to slow climate change?
      answer: Carbon tax
      wrong: [Windfall tax, Petroleum revenue tax]
      why: It puts the cost of climate damage into the price of the fuel.
      level: 1
      ask: choices
    - question: What do we call a fee for driving into a busy city centre?
      answer: Congestion charge
      wrong: [Commuter tax, Peak fare]
      why: Each driver slows everyone else down; the fee makes them count that cost.
      level: 1
      ask: choices
    - question: What do we call the legal rights to own, use and sell something?
      answer: Property rights
      wrong: [Consumer rights, Trading rights]
      accept: [property, ownership, ownership rights, private property rights, private property]
      why: Owners have a reason to look after a resource, because they bear the loss if it is spoilt.
      level: 1
    - question: "Complete the rule that the OECD adopted in 1972 for the environment: \"the ... pays\""
      answer: Polluter
      wrong: [Producer, Landowner]
      accept: [polluter pays, polluter pays principle]
      why: Charging those who cause the damage gives them a reason to cause less.
      level: 1
    - question: Which of these benefits other people as well as the buyer?
      answer: A flu jab
      wrong: [A pizza, A foot massage]
      why: A vaccinated person is less likely to pass the illness on.
      level: 1
      ask: choices
    - question: Which of these is an external cost of a flight?
      answer: Noise for homes near the runway
      wrong: [Fuel bought from an outside firm, Landing fees paid in other countries]
      why: The airline pays for fuel and staff, but the residents bear the noise.
      level: 1
      ask: choices
    - question: A trip costs a haulier £80 and does £15 of harm to others. What is its social cost, in pounds?
      answer: 95
      wrong: [65, 15]
      accept: [95 pounds]
      why: "Social cost is private cost plus external cost: £80 + £15."
      level: 2
    - question: A course gives £900 of social benefit, £600 of it private. What is the external benefit, in pounds?
      answer: 300
      wrong: ["1,500", 600]
      accept: [300 pounds]
      why: "External benefit is social benefit less private benefit: £900 - £600."
      level: 2
    - question: What is information called when one side of a deal knows more than the other?
      answer: Asymmetric
      wrong: [Biased, Skewed]
      accept: [asymmetric information, asymmetrical, asymmetrical information, information asymmetry, asymmetry, asymmetric info]
      why: The side that knows less may be cheated, or may refuse to deal at all.
      level: 2
    - question: A public good suffers from free riders because it is what?
      answer: Non-excludable
      wrong: [Non-rival, Non-tradable]
      accept: [non-excludability, unexcludable, non-exclusive, non-exclusion]
      why: If people can have it without paying, a firm will struggle to sell it.
      level: 2
    - question: Which word describes a good when one person's use leaves no less for others?
      answer: Non-rival
      wrong: [Non-excludable, Renewable]
      accept: [non-rivalrous, non-rivalry, non-diminishable, non-diminishability, non-rivalled, non-depletable, non-subtractable]
      why: Your listening to a radio broadcast takes nothing from anyone else.
      level: 2
    - question: What kind of analysis weighs all of a project's gains and losses to society?
      answer: Cost-benefit
      wrong: [Profit and loss, Input-output]
      accept: [cost-benefit analysis, CBA, benefit-cost, benefit-cost analysis, social cost-benefit, social cost-benefit analysis, cost and benefit, cost/benefit]
      why: It puts a money value on effects such as time saved and noise, then compares the totals.
      level: 2
    - question: "Complete the name of a scheme of pollution permits: \"cap and ...\""
      answer: Trade
      wrong: [Tax, Control]
      accept: [cap and trade]
      why: The cap sets total emissions, and buying and selling permits decides who makes the cuts.
      level: 2
    - question: What is the term for groups trying to persuade politicians to pass laws that suit them?
      answer: Lobbying
      wrong: [Arbitrage, Gerrymandering]
      accept: [lobby, lobbyists, political lobbying, rent seeking]
      why: A small group with much to gain often pushes harder than the many who each lose a little.
      level: 2
    - question: Left to itself, what does a market do with a good whose making pollutes a river?
      answer: Makes too much, too cheaply
      wrong: ["Makes too little, too dearly", "Makes too much, too dearly"]
      why: The price leaves out the damage, so buyers take more than is best for society.
      level: 2
      ask: choices
    - question: Why might firms spend less on basic research than is best for society?
      answer: Others gain from it without paying
      wrong: [It harms people outside the firm, They keep all of the gains]
      why: Ideas spread, so the firm that pays captures only part of the benefit.
      level: 2
      ask: choices
    - question: Which of these would a firm find hardest to charge each user for?
      answer: Street lighting
      wrong: [Cinema seats, Home broadband]
      why: There is no practical way to keep the light from passers-by who have not paid.
      level: 2
      ask: choices
    - question: Which policy tackles an information gap most directly?
      answer: Calorie labels on menus
      wrong: [A tax on junk food adverts, A survey of what diners eat]
      why: Labels tell people what they are buying and leave the choice to them.
      level: 2
      ask: choices
    - question: A city pays a bounty for every dead rat, so people start breeding rats. What is this an example of?
      answer: A perverse incentive
      wrong: [Adverse selection, A multiplier effect]
      why: A badly designed reward can encourage the very thing it was meant to stop.
      level: 2
      ask: choices
    - question: Which of these is a common-pool resource?
      answer: Water under many farms
      wrong: [A hotel's swimming baths, A shared weather forecast]
      why: It is hard to keep users out, and what one takes is gone for the rest.
      level: 2
      ask: choices
    - question: What does it mean to internalise an external cost?
      answer: Make whoever causes it bear it
      wrong: [Spread it across all taxpayers, Keep it from being made public]
      why: Once the cost is their own, people take it into account when they decide.
      level: 2
      ask: choices
    - question: Why might a government subsidise bus travel on efficiency grounds?
      answer: It eases traffic for other road users
      wrong: [It raises the bus owners' profits, It makes each of the buses cheaper to build]
      why: Passengers who leave a car at home benefit others, which the fare alone does not reward.
      level: 2
      ask: choices
    - question: What is the term for taking more risks because someone else will bear the loss?
      answer: Moral hazard
      wrong: [Risk pooling, Loss aversion]
      why: A firm that expects to be rescued has less reason to be careful.
      level: 3
    - question: What is the term for the welfare that nobody gets when output is not at its efficient level?
      answer: Deadweight loss
      wrong: [Welfare trap, Output gap]
      accept: [deadweight, deadweight welfare loss, welfare loss, DWL, excess burden, net welfare loss, efficiency loss, deadweight cost]
      why: It is lost outright, rather than passed from one group to another.
      level: 3
    - question: Which theorem says costless bargaining can settle spillovers once ownership is clear?
      answer: Coase
      wrong: [Arrow, Bayes]
      accept: [Coase theorem, Coase's theorem, Ronald Coase, Coasean, Coasian]
      why: If deals cost nothing to strike, the parties reach the efficient result whoever holds the right.
      level: 3
    - question: A tax set equal to the harm done to outsiders is named after which economist?
      answer: Pigou
      wrong: [Tobin, Pareto]
      accept: [Arthur Pigou, Arthur Cecil Pigou, A C Pigou, Pigouvian, Pigovian, Pigouvian tax, Pigovian tax]
      why: A Pigouvian tax makes the price reflect the full cost to society.
      level: 3
    - question: What is the term for a watchdog coming to serve the industry it oversees?
      answer: Regulatory capture
      wrong: [Self-regulation, Regulatory arbitrage]
      accept: [capture, agency capture, regulator capture]
      why: Regulators rely on the industry for facts and future jobs, and may come to share its views.
      level: 3
    - question: In Akerlof's famous paper, which fruit stands for a bad used car?
      answer: Lemon
      wrong: [Peach, Plum]
      why: Buyers who cannot spot lemons offer less, which drives good cars off the market.
      level: 3
    - question: Health cover at one price for all attracts mostly people who know they are ill. What is this called?
      answer: Adverse selection
      wrong: [Price discrimination, Moral hazard]
      why: Hidden risk before the deal pushes up the price, and the healthy drop out.
      level: 3
      ask: choices
    - question: What is the economically efficient level of pollution?
      answer: Where a further cut costs what it saves
      wrong: [Where none at all is being given off, Where the polluting firms' profit is highest]
      why: Cut pollution as long as the harm avoided is greater than the cost of avoiding it.
      level: 3
      ask: choices
    - question: Cutting a tonne of emissions costs firm A £20 and firm B £60. Permits sell at £40 a tonne. What happens?
      answer: A cuts and sells permits to B
      wrong: [B cuts and sells permits to A, Both cut by the same amount]
      why: Both gain, and the cut is made where it is cheapest.
      level: 3
      ask: choices
    - question: Which of these is a club good?
      answer: Satellite television
      wrong: [Fish in the open sea, A loaf of bread]
      why: Non-payers can be shut out, yet one more viewer takes nothing from the rest.
      level: 3
      ask: choices
    - question: Why might ten thousand households fail to strike a deal with a smoky factory, even if all could gain?
      answer: High transaction costs
      wrong: [Weak bargaining power, Poor terms of trade]
      why: Finding everyone, agreeing terms and enforcing them can cost more than the deal is worth.
      level: 3
      ask: choices
  growth:
    - question: What does the G in GDP stand for?
      answer: Gross
      wrong: [General, Global]
      accept: [gross domestic product]
      why: Gross means that nothing has been taken off for the wearing out of machines and buildings.
      level: 1
    - question: What is the usual name for two quarters in a row of falling GDP?
      answer: Recession
      wrong: [Deflation, Stagnation]
      accept: [technical recession, economic recession]
      why: Two quarters of shrinking output is the common rule of thumb for a recession.
      level: 1
    - question: Which four-letter word means a period of very fast growth, when spending is high?
      answer: Boom
      wrong: [Bust, Glut]
      accept: [economic boom]
      why: In a boom, jobs are easy to find and prices tend to rise faster.
      level: 1
    - question: What do economists call output per worker?
      answer: Productivity
      wrong: [Production, Profitability]
      accept: [labour productivity, worker productivity, average product, average product of labour, productivity of labour]
      why: Production is the total made; productivity is how much each worker makes.
      level: 1
    - question: GDP per capita is GDP divided by what?
      answer: Population
      wrong: [Workforce, Price level]
      accept: [people, number of people, total population, population size, size of the population, country's population, inhabitants, residents]
      why: Per capita means per head, which lets us compare large and small countries.
      level: 1
    - question: GDP rises from £200bn to £210bn. What is the percentage growth?
      answer: 5%
      wrong: [10%, 2%]
      accept: [5, 5 per cent, 5 percent]
      why: The rise is £10bn, and 10 out of the starting 200 is 5%.
      level: 1
    - question: In C + I + G + (X - M), what does C stand for?
      answer: Consumption
      wrong: [Capital, Competition]
      accept: [consumer spending, consumer expenditure, consumption spending, consumption expenditure, household spending, household consumption, private consumption, consumer]
      why: Consumption is what households spend on goods and services.
      level: 1
    - question: What do economists call firms' spending on new machines and buildings?
      answer: Investment
      wrong: [Saving, Depreciation]
      accept: [capital investment, capital spending, capital expenditure, capex, investing, business investment, fixed investment, gross investment, capital formation, investment spending]
      why: In economics, investment means adding to capital, rather than buying shares.
      level: 1
    - question: The Great Depression began with a Wall Street crash in which year?
      answer: 1929
      wrong: [1919, 1939]
      why: US share prices collapsed in October 1929, and output fell until 1933.
      level: 1
    - question: In which country did the Industrial Revolution begin?
      answer: Britain
      wrong: [Germany, France]
      accept: [Great Britain, UK, United Kingdom, England, GB]
      why: From about 1760, machines and then steam power transformed British industry.
      level: 1
    - question: Which branch of economics studies the economy as a whole?
      answer: Macroeconomics
      wrong: [Microeconomics, Econometrics]
      accept: [macro, macroeconomic]
      why: "Macro means large: it deals with totals such as national output and the price level."
      level: 1
    - question: In the AD-AS model, what does the A stand for?
      answer: Aggregate
      wrong: [Average, Annual]
      accept: [aggregate demand, aggregate supply]
      why: "Aggregate means total: demand and supply for the whole economy."
      level: 1
    - question: Which word, beginning with I, covers a country's roads, railways, ports and power lines?
      answer: Infrastructure
      wrong: [Inventory, Industrialisation]
      why: Good infrastructure cuts costs for every firm that uses it.
      level: 1
    - question: In the simplest circular flow model, money moves between firms and whom?
      answer: Households
      wrong: [Governments, Banks]
      accept: [consumers, families, individuals, people]
      why: Households earn income from firms and spend it on what firms make.
      level: 1
    - question: A country has a GDP of £6,000,000 and 300 people. What is its GDP per head, in pounds?
      answer: £20,000
      wrong: ["£2,000", "£18,000"]
      accept: [20k, "20,000 pounds"]
      why: "Share the output among the people: 6,000,000 / 300 = 20,000."
      level: 1
    - question: The repeating pattern of ups and downs in GDP is called the business what?
      answer: Cycle
      wrong: [Circuit, Curve]
      accept: [business cycle, trade cycle, economic cycle]
      why: Output swings above and below its trend, though never to a fixed timetable.
      level: 1
    - question: What does GDP measure?
      answer: The value of a country's output
      wrong: [The value of a country's land, The income of its government]
      why: GDP adds up the final goods and services produced in a country over a period.
      level: 1
      ask: choices
    - question: What does the H in HDI, the UN's measure of development, stand for?
      answer: Human
      wrong: [Health, Household]
      accept: [human development index, human development]
      why: The Human Development Index combines life expectancy, schooling and income.
      level: 2
    - question: What is the lowest point of an economic downturn called?
      answer: Trough
      wrong: [Floor, Base]
      why: At the trough, output stops falling and recovery begins.
      level: 2
      ask: choices
    - question: Which effect turns £1 of new spending into more than £1 of national income?
      answer: Multiplier
      wrong: [Accelerator, Magnifier]
      accept: [multiplier effect, Keynesian multiplier, spending multiplier, fiscal multiplier]
      why: One person's spending is another's income, and part of it gets spent again.
      level: 2
    - question: What do economists call the loss in value of machines as they wear out?
      answer: Depreciation
      wrong: [Deflation, Devaluation]
      accept: [capital consumption, capital depreciation, consumption of fixed capital]
      why: Some output each year goes just to replace worn-out capital.
      level: 2
    - question: Income rises by £100 and a family spends £80 of it. What is its marginal propensity to consume?
      answer: 0.8
      wrong: [0.2, 1.25]
      accept: [4/5, 80%]
      why: "It is extra spending divided by extra income: 80 / 100."
      level: 2
    - question: In £bn, C = 60, I = 15, G = 25, X = 20 and M = 30. What is GDP, in £bn?
      answer: 90
      wrong: [150, 110]
      accept: [90bn, £90bn, 90 billion, £90 billion]
      why: "Add the first four and take away M: 60 + 15 + 25 + 20 - 30."
      level: 2
    - question: Which of these is an injection into the circular flow of income?
      answer: Export sales
      wrong: [Income tax, Household saving]
      why: Money from foreign buyers enters the flow; tax and saving leak out of it.
      level: 2
      ask: choices
    - question: Which of these is a withdrawal from the circular flow of income?
      answer: Buying imports
      wrong: [Building factories, Paying state teachers]
      why: Money spent on imports becomes income abroad instead of at home.
      level: 2
      ask: choices
    - question: Which of these counts towards this year's GDP?
      answer: A haircut at a salon
      wrong: [A gift of cash to a niece, Cooking for yourself]
      why: GDP counts paid-for production; gifts and unpaid housework are left out.
      level: 2
      ask: choices
    - question: Why does GDP count only final goods?
      answer: To avoid double counting
      wrong: [To remove price rises, To leave out the service sector]
      why: The price of a loaf already includes the flour that went into it.
      level: 2
      ask: choices
    - question: Which of these would shift the AD curve to the right?
      answer: Higher consumer confidence
      wrong: [Higher income tax rates, Higher interest rates]
      why: Confident households spend more at every price level.
      level: 2
      ask: choices
    - question: Growth slows from 4% one year to 1% the next. What happens to output in the second year?
      answer: It rises more slowly
      wrong: [It falls by about 3%, It stays the same]
      why: While the growth rate is above zero, output is still going up.
      level: 2
      ask: choices
    - question: GDP grows by 2% while the number of people grows by 3%. What happens to GDP per head?
      answer: It falls by about 1%
      wrong: [It rises by about 1%, It rises by about 5%]
      why: Output is shared among a number of people that is growing even faster.
      level: 2
      ask: choices
    - question: What makes growth sustainable?
      answer: It spares future generations harm
      wrong: [It stays at the same rate each year, It is faster than in other countries]
      why: Sustainable growth meets today's needs without wrecking the means to meet tomorrow's.
      level: 2
      ask: choices
    - question: Why can official GDP understate how much a country produces?
      answer: Some work goes unrecorded
      wrong: [Services are always left out, Exports are subtracted]
      why: Cash-in-hand jobs and unpaid work are hard for statisticians to see.
      level: 2
      ask: choices
    - question: By the rule of 70, how many years does an economy growing at 2% a year take to double?
      answer: 35
      wrong: [50, 140]
      accept: [35 years]
      why: "Divide 70 by the growth rate: 70 / 2 = 35."
      level: 3
    - question: The difference between actual and potential GDP is called what?
      answer: Output gap
      wrong: [Trade gap, Fiscal drag]
      accept: [GDP gap]
      why: A negative output gap means that workers and machines are standing idle.
      level: 3
    - question: People save a quarter of extra income, the only leakage. By how many pounds does £100 injected raise GDP?
      answer: £400
      wrong: [£125, £75]
      why: "The total rise is the injection divided by the share that leaks: 100 / 0.25."
      level: 3
      ask: choices
    - question: Nominal GDP is £660bn and the GDP deflator is 110. What is real GDP, in £bn?
      answer: 600
      wrong: [726, 550]
      accept: [600bn, £600bn, 600 billion, £600 billion]
      why: "Divide by the deflator and multiply by 100: 660 / 110 x 100."
      level: 3
    - question: What is added to GDP to get gross national income?
      answer: Net income from abroad
      wrong: [Net exports of services, State pensions and benefits]
      why: GNI counts what residents earn anywhere, less what foreigners earn in the country.
      level: 3
      ask: choices
    - question: World oil prices jump. What is the likely short-run effect on an economy that imports its oil?
      answer: Prices rise and output falls
      wrong: [Prices and output both rise, Prices fall and output rises]
      why: Higher costs shift the short-run AS curve to the left.
      level: 3
      ask: choices
    - question: In the classical view, what shape is the long-run AS curve?
      answer: Vertical
      wrong: [Horizontal, Downward sloping]
      why: In the long run, output depends on resources and technology, whatever the price level.
      level: 3
      ask: choices
    - question: In the Solow model, what keeps income per head growing in the long run?
      answer: Technical progress
      wrong: [A high saving rate, A rising birth rate]
      why: More capital alone brings ever smaller gains, so lasting growth needs better methods.
      level: 3
      ask: choices
    - question: According to the accelerator theory, what drives firms' spending on new capital?
      answer: The rate of change of output
      wrong: [The speed of the stock market, The pace of price rises]
      why: Firms need extra machines when sales are growing, so a mere slowdown can cut their orders.
      level: 3
      ask: choices
    - question: Why might a poor country grow faster than a rich one?
      answer: It can copy existing technology
      wrong: [It has more capital per worker, Its machines wear out more slowly]
      why: "Adopting proven methods is quicker than inventing them: this is catch-up growth."
      level: 3
      ask: choices
    - question: Why are state pensions left out of G when GDP is added up?
      answer: Nothing is produced in return
      wrong: [They are paid for by borrowing, They are too hard to measure]
      why: They are transfer payments, which move income around without buying any output.
      level: 3
      ask: choices
  money:
    - question: What is swapping goods for other goods, without money, called?
      answer: Barter
      wrong: [Credit, Haggling]
      accept: [bartering, barter system, barter trade, barter economy, trade by barter]
      why: Barter works only when each side has something that the other wants.
      level: 1
    - question: What is a sustained rise in the general price level called?
      answer: Inflation
      wrong: [Appreciation, Reflation]
      accept: [price inflation]
      why: When prices in general rise, each pound buys less.
      level: 1
    - question: What is a sustained fall in the general price level called?
      answer: Deflation
      wrong: [Depreciation, Recession]
      accept: [price deflation, negative inflation]
      why: Falling prices can lead people to put off spending, and make debts harder to repay.
      level: 1
    - question: What do we call the price paid for borrowing money?
      answer: Interest
      wrong: [Dividend, Principal]
      accept: [interest rate, rate of interest]
      why: Interest rewards the lender for waiting and for the risk of never being repaid.
      level: 1
    - question: What does the C in CPI stand for?
      answer: Consumer
      wrong: [Currency, Commodity]
      accept: [consumer price index, consumer prices index]
      why: The consumer price index tracks the cost of what households typically buy.
      level: 1
    - question: What is the name for a place where a country's coins are made?
      answer: Mint
      wrong: [Treasury, Bank]
      accept: [Royal Mint]
      why: A mint strikes coins, usually under the authority of the state.
      level: 1
    - question: Money is a medium of what?
      answer: Exchange
      wrong: [Account, Value]
      accept: [medium of exchange]
      why: Everyone accepts money, so you can sell to one person and buy from another.
      level: 1
    - question: Because it can be kept and spent later, money is called a store of what?
      answer: Value
      wrong: [Credit, Account]
      accept: [wealth, store of value, store of wealth, purchasing power]
      why: Unlike fish or milk, money keeps until you want to use it.
      level: 1
    - question: In 1900, the pound was tied to a fixed weight of which metal?
      answer: Gold
      wrong: [Silver, Copper]
      why: Under the gold standard, banknotes could be swapped for gold at a fixed rate.
      level: 1
    - question: What is the currency of Japan?
      answer: Yen
      wrong: [Yuan, Won]
      accept: [Japanese yen, JPY]
      why: Japan adopted the yen in 1871; the yuan is Chinese and the won Korean.
      level: 1
    - question: Which currency replaced the French franc and the German mark?
      answer: Euro
      wrong: [Ecu, Florin]
      accept: [EUR]
      why: Euro notes and coins came into use in 2002.
      level: 1
    - question: What is money paid into a bank account called?
      answer: Deposit
      wrong: [Premium, Instalment]
      why: A deposit is money that the bank owes to its customer.
      level: 1
      ask: choices
    - question: What does the M in ATM, a cash dispenser, stand for?
      answer: Machine
      wrong: [Money, Mobile]
      accept: [automated teller machine, automatic teller machine]
      why: An automated teller machine does the job of a bank's cashier, or teller.
      level: 1
    - question: In which country was paper money first used?
      answer: China
      wrong: [Egypt, Italy]
      why: Paper money circulated in Song dynasty China about a thousand years ago.
      level: 1
    - question: What number is a price index normally set to in its base year?
      answer: 100
      wrong: [0, 10]
      accept: [hundred]
      why: Starting from 100 makes percentage changes easy to read off.
      level: 1
    - question: Cash that the law says is valid for paying debts is called legal what?
      answer: Tender
      wrong: [Credit, Bullion]
      accept: [legal tender]
      why: "To tender means to offer: legal tender is a valid offer of payment for a debt."
      level: 1
    - question: The sample of goods used to track the cost of living is called a shopping what?
      answer: Basket
      wrong: [Trolley, Catalogue]
      accept: [shopping basket, basket of goods, market basket]
      why: The basket is updated regularly as people's buying habits change.
      level: 1
    - question: Germany in 1923 and Zimbabwe in 2008 are famous cases of which economic problem?
      answer: Hyperinflation
      wrong: [Deflation, Stagflation]
      why: Prices doubled every few days, and workers rushed to spend their pay.
      level: 2
    - question: What is the term for how easily an asset can be turned into cash?
      answer: Liquidity
      wrong: [Solvency, Profitability]
      accept: [liquid, liquidness]
      why: Cash is the most liquid asset; a house can take months to sell.
      level: 2
    - question: What is it called when a bank's customers panic and all try to take out their money?
      answer: Bank run
      wrong: [Bank raid, Cash crunch]
      accept: [run, run on the bank, run on a bank, bank panic, banking panic]
      why: Banks hold only a fraction of what they owe as cash, so a run can sink even a sound one.
      level: 2
    - question: Which word describes a figure, such as GDP, once it has been adjusted for price changes?
      answer: Real
      wrong: [Nominal, Gross]
      accept: [real terms, in real terms, real GDP, real value, constant prices, inflation-adjusted]
      why: Real figures show what money can buy; nominal ones just count the pounds.
      level: 2
    - question: Savings earn 5% a year while prices rise by 3%. About what percentage do they gain in buying power?
      answer: 2%
      wrong: [8%, 5%]
      accept: [2, 2 per cent, 2 percent, about 2%]
      why: "The gain in buying power is roughly the rate earned less the rise in prices: 5 - 3."
      level: 2
    - question: Which word describes an economy with little growth, high unemployment and fast-rising prices?
      answer: Stagflation
      wrong: [Disinflation, Depression]
      accept: [slumpflation]
      why: Many countries suffered stagflation after the oil shocks of the 1970s.
      level: 2
    - question: A price index goes from 120 to 126. By what percentage have prices risen?
      answer: 5%
      wrong: [6%, 26%]
      accept: [5, 5 per cent, 5 percent]
      why: "Divide the change by the starting level: 6 / 120 = 5%."
      level: 2
    - question: What is an asset that a borrower pledges to the lender, in case of non-payment, called?
      answer: Collateral
      wrong: [Principal, Premium]
      accept: [security, loan security]
      why: If the loan goes unpaid, the lender can sell the collateral.
      level: 2
    - question: Which job is money doing when you compare two price tags?
      answer: Unit of account
      wrong: [Means of payment, Standard of deferred payment]
      why: Money gives a common yardstick for measuring what things are worth.
      level: 2
      ask: choices
    - question: Who is most likely to gain when prices rise unexpectedly fast?
      answer: A fixed-rate borrower
      wrong: [A fixed-rate lender, A saver holding cash]
      why: The debt is repaid in pounds that buy less than the ones borrowed.
      level: 2
      ask: choices
    - question: Inflation drops from 6% to 2%. What is happening to prices?
      answer: They are rising more slowly
      wrong: [They are falling gradually, They are back where they began]
      why: "This is disinflation: prices still go up, only at a lower rate."
      level: 2
      ask: choices
    - question: Which of these would cause cost-push inflation?
      answer: Dearer raw materials
      wrong: [Shoppers bidding up prices, Cheap loans pushing up spending]
      why: Firms pass higher costs on to their customers as higher prices.
      level: 2
      ask: choices
    - question: How does a high-street bank traditionally make its profit?
      answer: It charges more than it pays savers
      wrong: [It prints notes and spends them, It keeps part of the tax it collects]
      why: The rate on loans is higher than the rate on savings, and the bank keeps the margin.
      level: 2
      ask: choices
    - question: Why would cattle make poor money for small purchases?
      answer: They are hard to divide
      wrong: [They are easy to forge, They have no other use]
      why: Good money is divisible, as well as portable, durable and limited in supply.
      level: 2
      ask: choices
    - question: Which of these is an example of commodity money?
      answer: Salt used to buy things
      wrong: [A note used to buy wheat, A cheque from an oil firm]
      why: Commodity money is useful in itself, even if nobody takes it as payment.
      level: 2
      ask: choices
    - question: What must there be for two people to trade without using money?
      answer: A double coincidence of wants
      wrong: [A fixed rate of exchange, A written contract]
      why: Each must want what the other offers, at the same time.
      level: 2
      ask: choices
    - question: Which Latin word describes money that has value by decree, backed by no commodity?
      answer: Fiat
      wrong: [Specie, Quid]
      accept: [fiat money, fiat currency]
      why: "Fiat means 'let it be done': modern notes rest on law and trust."
      level: 3
    - question: In the equation MV = PT, what does V stand for?
      answer: Velocity
      wrong: [Volume, Value]
      accept: [velocity of circulation, velocity of money, speed of circulation]
      why: Velocity is how many times the average pound is spent in a period.
      level: 3
    - question: Whose law says that bad money drives out good?
      answer: Gresham
      wrong: [Goodhart, Walras]
      accept: [Gresham's, Gresham's law, Thomas Gresham, Sir Thomas Gresham]
      why: When two coins have the same face value, people spend the poorer one and hoard the better.
      level: 3
    - question: What is the profit that a state makes from issuing money called?
      answer: Seigniorage
      wrong: [Arbitrage, Brokerage]
      accept: [seignorage, seigneurage]
      why: A banknote costs pence to print but buys pounds' worth of goods.
      level: 3
    - question: Banks must keep 10% in reserve. In the textbook model, how much money can £100 of reserves support?
      answer: £1,000
      wrong: [£110, "£10,000"]
      why: "The limit is reserves divided by the reserve ratio: 100 / 0.1."
      level: 3
      ask: choices
    - question: How is most of the money in a modern economy created?
      answer: By banks making loans
      wrong: [By the printing of notes, By firms making profits]
      why: A bank that lends credits the borrower's account, and that balance is new money.
      level: 3
      ask: choices
    - question: What are the 'menu costs' of rising prices?
      answer: The expense of relabelling goods
      wrong: [The higher price of eating out, The effort of extra bank trips]
      why: Firms must keep reprinting lists and labels, just as a restaurant reprints its menu.
      level: 3
      ask: choices
    - question: Why does petrol have a greater weight than stamps in the CPI?
      answer: Households spend more on it
      wrong: [Its price changes more often, It is taxed more heavily]
      why: Each item's weight reflects its share of household spending.
      level: 3
      ask: choices
    - question: Which of these is an asset on a bank's own balance sheet?
      answer: A loan to a customer
      wrong: [A customer's savings account, A bond that it has issued]
      why: A loan is owed to the bank; savings accounts and its own bonds are owed by it.
      level: 3
      ask: choices
    - question: Prices double while your income stays the same. By how much does your buying power fall?
      answer: 50%
      wrong: [100%, 200%]
      why: Each pound buys half of what it did.
      level: 3
      ask: choices
    - question: What does 'core' inflation usually leave out?
      answer: Food and energy
      wrong: [Rent and transport, Clothes and services]
      why: Their prices swing about, so removing them shows the underlying trend.
      level: 3
      ask: choices
  policy:
    - question: Which type of policy uses taxes and government spending to steer demand?
      answer: Fiscal
      wrong: [Monetary, Supply-side]
      accept: [fiscal policy, budgetary, budgetary policy]
      why: The word comes from fiscus, the Roman emperor's treasury.
      level: 1
    - question: Which type of policy works by changing interest rates?
      answer: Monetary
      wrong: [Fiscal, Regional]
      accept: [monetary policy]
      why: Monetary policy changes the cost of borrowing, and so how much people spend.
      level: 1
    - question: What does the V in VAT stand for?
      answer: Value
      wrong: [Variable, Volume]
      accept: [value added, value added tax]
      why: Value added tax is collected at each stage of production and borne by the final buyer.
      level: 1
    - question: A government spends more than it receives in a year. It has a budget what?
      answer: Deficit
      wrong: [Surplus, Balance]
      accept: [budget deficit, fiscal deficit, shortfall]
      why: The gap has to be filled, usually by borrowing.
      level: 1
    - question: A government receives more than it spends in a year. It has a budget what?
      answer: Surplus
      wrong: [Deficit, Dividend]
      accept: [budget surplus, fiscal surplus]
      why: A surplus can be used to repay past borrowing.
      level: 1
    - question: The total that a government owes from all its past borrowing is the national what?
      answer: Debt
      wrong: [Deficit, Reserve]
      accept: [national debt, public debt, government debt]
      why: Each year's borrowing adds to the debt, as a tap fills a bath.
      level: 1
    - question: What is the UK's central bank called?
      answer: Bank of England
      wrong: [Bank of Britain, Royal Exchange]
      accept: [BoE]
      why: Founded in 1694, the Bank of England serves the whole UK despite its name.
      level: 1
    - question: What is the central bank of the United States called?
      answer: Federal Reserve
      wrong: [Bank of America, US Treasury]
      accept: [Fed, Federal Reserve System, Federal Reserve Bank, US Federal Reserve, US Fed, Federal Reserve Board]
      why: The Federal Reserve, or Fed, was set up in 1913 after a series of banking panics.
      level: 1
    - question: What is the title of the UK's chief finance minister?
      answer: Chancellor
      wrong: [Governor, Speaker]
      accept: [Chancellor of the Exchequer]
      why: The Chancellor of the Exchequer runs the Treasury and presents the Budget.
      level: 1
    - question: Which tax is charged on people's earnings, such as wages, pensions and rent received?
      answer: Income tax
      wrong: [Payroll tax, Capital gains tax]
      accept: [income, personal income tax]
      why: Income tax is usually taken from wages before the worker is paid.
      level: 1
    - question: Which UK tax is charged on company profits?
      answer: Corporation tax
      wrong: [Business rates, Stamp duty]
      accept: [corporation, corporate, corporate tax, corporate income tax]
      why: Corporation tax falls on profit, so a company making a loss has none to pay on it.
      level: 1
    - question: Which UK tax is charged on the estate of someone who has died?
      answer: Inheritance tax
      wrong: [Bereavement tax, Property tax]
      accept: [inheritance, IHT, death duty, death tax, estate duty]
      why: It is charged on wealth passed on at death, above a tax-free amount.
      level: 1
    - question: A 20% tax is added to a £30 price. What does the buyer pay, in pounds?
      answer: £36
      wrong: [£50, £32]
      accept: [36 pounds]
      why: A fifth of £30 is £6, which is added to the price.
      level: 1
    - question: What is the term for breaking the law in order to pay less tax?
      answer: Tax evasion
      wrong: [Tax avoidance, Tax relief]
      accept: [evasion, fraud, tax fraud, evading, evading tax]
      why: Evasion breaks the law; avoidance cuts a tax bill by using the rules.
      level: 1
    - question: A tax that takes a larger share of pay from the rich than from the poor is called what?
      answer: Progressive
      wrong: [Regressive, Proportional]
      accept: [progressive tax, progressive taxation, graduated, graduated tax]
      why: Under a progressive tax, the average rate rises as people earn more.
      level: 1
    - question: A country with very low taxes that draws in foreign wealth is called a tax what?
      answer: Haven
      wrong: [Bracket, Holiday]
      accept: [tax haven]
      why: Firms and rich people move money to havens to cut their tax bills at home.
      level: 1
    - question: Which of these is a usual aim of economic policy?
      answer: Stable prices
      wrong: [Falling prices, Zero imports]
      why: Governments also usually aim for growth, plenty of jobs and sustainable trade.
      level: 1
      ask: choices
    - question: What does the Q in QE, a central bank tool, stand for?
      answer: Quantitative
      wrong: [Qualitative, Quarterly]
      accept: [quantitative easing]
      why: In quantitative easing, a central bank creates money to buy assets such as bonds.
      level: 2
    - question: Which curve shows a trade-off between inflation and unemployment?
      answer: Phillips curve
      wrong: [Laffer curve, Lorenz curve]
      accept: [Phillips, short-run Phillips curve]
      why: A. W. Phillips found that UK wages rose faster when unemployment was low.
      level: 2
    - question: Which curve suggests that tax revenue falls once tax rates get too high?
      answer: Laffer curve
      wrong: [Kuznets curve, Engel curve]
      accept: [Laffer]
      why: A rate of 0% raises nothing and 100% next to nothing, so revenue peaks in between.
      level: 2
    - question: Which word, beginning with A, means cutting state spending and raising taxes to borrow less?
      answer: Austerity
      wrong: [Autarky, Arbitrage]
      accept: [austerity measures]
      why: Many European governments turned to austerity after 2010.
      level: 2
    - question: A central bank rescues banks that nobody else will fund. It is the lender of what?
      answer: Last resort
      wrong: [First refusal, Final demand]
      accept: [lender of last resort]
      why: Emergency loans stop a shortage of cash from bringing down sound banks.
      level: 2
    - question: The first £10,000 you earn is tax-free and the rest is taxed at 20%. What is the tax on £30,000?
      answer: £4,000
      wrong: ["£6,000", "£2,000"]
      accept: [4k, "4,000 pounds"]
      why: Only £20,000 is taxed, and 20% of that is £4,000.
      level: 2
    - question: In which city is the European Central Bank based?
      answer: Frankfurt
      wrong: [Brussels, Strasbourg]
      accept: [Frankfurt am Main]
      why: From Frankfurt, the ECB sets interest rates for every country in the eurozone.
      level: 2
    - question: What are UK government bonds commonly called?
      answer: Gilts
      wrong: [Equities, Debentures]
      accept: [gilt-edged securities, gilt-edged, gilt-edged bonds, gilt-edged stock]
      why: The name is short for gilt-edged, a sign of how safe they were thought to be.
      level: 2
    - question: Which of these is an indirect tax?
      answer: A duty on petrol
      wrong: [A tax on wages, A levy on company profits]
      why: Indirect taxes fall on spending, and the seller hands them to the government.
      level: 2
      ask: choices
    - question: Which of these is a supply-side policy?
      answer: Funding apprenticeships
      wrong: [Cutting interest rates, Raising pensions]
      why: Supply-side policies aim to raise how much the economy is able to produce.
      level: 2
      ask: choices
    - question: Inflation is well above target. What is a central bank most likely to do?
      answer: Raise interest rates
      wrong: [Lower interest rates, Raise the rate of VAT]
      why: Dearer borrowing cools spending; taxes are a matter for the government.
      level: 2
      ask: choices
    - question: Which of these would a government do to boost demand in a slump?
      answer: Cut taxes and spend more
      wrong: [Raise taxes and spend less, Cut benefits and repay loans]
      why: Both steps put more money into the hands of households and firms.
      level: 2
      ask: choices
    - question: Why is a tax of £500 on every adult called regressive?
      answer: It takes a bigger share of low pay
      wrong: [It takes more pounds from the poor, It raises less as the years go by]
      why: £500 is 5% of £10,000 but only 0.5% of £100,000.
      level: 2
      ask: choices
    - question: Why do many countries make their central bank independent?
      answer: To keep politics out of rate setting
      wrong: [To let it decide the level of taxes, To let it compete for savers]
      why: Politicians may be tempted to cut rates before an election, whatever it does to prices.
      level: 2
      ask: choices
    - question: Which of these is government capital spending?
      answer: Building a hospital
      wrong: [Paying nurses, Buying medicines for patients]
      why: Capital spending creates lasting assets; day-to-day costs are current spending.
      level: 2
      ask: choices
    - question: State borrowing pushes up interest rates, so private investment falls. What is this called?
      answer: Crowding out
      wrong: [Fiscal drag, Credit rationing]
      accept: [crowding out effect, financial crowding out, crowd out, crowded out]
      why: The government competes with firms for the same pool of savings.
      level: 3
    - question: Rates are near zero and extra money is just hoarded. The economy is in what kind of trap?
      answer: Liquidity trap
      wrong: [Poverty trap, Savings trap]
      accept: [liquidity]
      why: When rates can fall no further, adding more money does little to lift spending.
      level: 3
    - question: Which rule, named after a US economist, sets interest rates from inflation and the output gap?
      answer: Taylor rule
      wrong: [Volcker rule, Golden rule]
      accept: [Taylor, Taylor's rule, John Taylor]
      why: John Taylor's 1993 rule raises rates when inflation or output is too high.
      level: 3
    - question: Your pay rises by £200 and your tax rises by £80. What is your marginal tax rate, in per cent?
      answer: 40%
      wrong: [60%, 80%]
      accept: [40, 40 per cent, 40 percent]
      why: "The marginal rate is the share of extra pay that goes in tax: 80 / 200."
      level: 3
    - question: Which of these is an automatic stabiliser?
      answer: Unemployment benefit
      wrong: [An emergency rate cut, A new road-building plan]
      why: Payments rise in a downturn and support spending, without any new decision.
      level: 3
      ask: choices
    - question: What happens when pay rises but tax thresholds stay frozen?
      answer: More people pay higher rates
      wrong: [Average tax rates go down, The state collects less money]
      why: "This is called fiscal drag: the tax take grows with no change in the rates."
      level: 3
      ask: choices
    - question: What is the structural part of government borrowing?
      answer: What remains at normal output
      wrong: [What is spent on new buildings, What a recession adds to it]
      why: The cyclical part disappears when the economy recovers; the structural part stays.
      level: 3
      ask: choices
    - question: A central bank sells bonds on the open market. What is the usual result?
      answer: Less money and higher rates
      wrong: [More money and lower rates, More money and higher rates]
      why: Buyers pay the central bank, which drains money from the banking system.
      level: 3
      ask: choices
    - question: What is a central bank doing when it gives forward guidance?
      answer: Signalling its future policy
      wrong: [Advising ministers on future taxes, Steering banks to new borrowers]
      why: What people expect rates to be later affects their borrowing and spending today.
      level: 3
      ask: choices
    - question: How is an ad valorem tax charged?
      answer: As a percentage of the price
      wrong: [As a fixed sum on each unit, As an equal sum per person]
      why: Dearer items bear more tax, unlike a specific tax such as so many pence a litre.
      level: 3
      ask: choices
    - question: What does Ricardian equivalence predict that people will do with a tax cut paid for by borrowing?
      answer: Save it for future taxes
      wrong: [Spend it straight away, Work longer hours to add to it]
      why: If people expect the bill to come later, they put the money aside and demand is unchanged.
      level: 3
      ask: choices
  trade:
    - question: What are goods and services sold to other countries called?
      answer: Exports
      wrong: [Imports, Reserves]
      accept: [exported goods, exporting]
      why: Exports go out of the country, and the payment for them comes in.
      level: 1
    - question: What are goods and services bought from other countries called?
      answer: Imports
      wrong: [Exports, Remittances]
      accept: [imported goods, importing]
      why: Imports come into the country, and the payment for them goes out.
      level: 1
    - question: What is a tax on goods entering a country called?
      answer: Tariff
      wrong: [Quota, Subsidy]
      accept: [import tariff, duty, import duty, customs duty, customs, import tax]
      why: A tariff makes foreign goods dearer and raises money for the government.
      level: 1
    - question: What is a limit on the quantity of a good allowed into a country called?
      answer: Quota
      wrong: [Tariff, Levy]
      accept: [import quota]
      why: By holding down supply from abroad, a quota pushes up the price at home.
      level: 1
    - question: What is the price of one currency in terms of another called?
      answer: Exchange rate
      wrong: [Interest rate, Terms of trade]
      accept: [foreign exchange rate, rate of exchange, exchange, FX rate, forex rate, currency exchange rate, conversion rate, nominal exchange rate]
      why: It tells you how much foreign money each pound will buy.
      level: 1
    - question: What does the W in WTO stand for?
      answer: World
      wrong: [Western, Wholesale]
      accept: [World Trade Organisation]
      why: The World Trade Organization has overseen the rules of trade since 1995.
      level: 1
    - question: What does the F in IMF stand for?
      answer: Fund
      wrong: [Finance, Federation]
      accept: [International Monetary Fund]
      why: The International Monetary Fund lends to countries that cannot pay their way abroad.
      level: 1
    - question: If £1 buys 2 dollars, how many dollars does £40 buy?
      answer: 80
      wrong: [20, 42]
      accept: [$80, 80 dollars]
      why: "Each pound buys 2 dollars, so multiply: 40 x 2."
      level: 1
    - question: If £1 buys 5 pesos, how many pounds does a 100-peso meal cost?
      answer: £20
      wrong: [£500, £95]
      accept: [20 pounds]
      why: "Every 5 pesos costs a pound, so divide: 100 / 5."
      level: 1
    - question: Trade between countries with no taxes or limits on it is called what kind of trade?
      answer: Free trade
      wrong: [Unlimited trade, Fair trade]
      accept: [free]
      why: Free trade lets buyers choose on price and quality, wherever a good was made.
      level: 1
    - question: What is the spread of trade, firms and ideas across borders called?
      answer: Globalisation
      wrong: [Diversification, Colonisation]
      accept: [economic globalisation]
      why: Cheaper transport and communication have tied national economies together.
      level: 1
    - question: Which word, beginning with E, means an official ban on trade with a country?
      answer: Embargo
      wrong: [Excise, Exemption]
      accept: [trade embargo]
      why: An embargo is usually imposed for political rather than economic reasons.
      level: 1
    - question: What is concentrating on making just a few products, and trading for the rest, called?
      answer: Specialisation
      wrong: [Concentration, Consolidation]
      accept: [specialising, specialise, specialism, division of labour]
      why: When each country does what it is best suited to, total output rises.
      level: 1
    - question: What is the policy of shielding home industries from foreign rivals called?
      answer: Protectionism
      wrong: [Ring-fencing, Nationalisation]
      accept: [protection, trade protection, protectionist, trade protectionism]
      why: It helps the sheltered firms, but their customers pay higher prices.
      level: 1
    - question: Which ancient overland trade route linked China with the Mediterranean?
      answer: Silk Road
      wrong: [Amber Road, Appian Way]
      accept: [silk, silk route]
      why: Goods, ideas and diseases all travelled along this network of routes.
      level: 1
    - question: The record of all a country's money dealings with other countries is its balance of what?
      answer: Payments
      wrong: [Trade, Accounts]
      accept: [balance of payments, international payments, BoP]
      why: It covers trade, income, transfers and investment flows.
      level: 1
    - question: Which of these is a likely gain to shoppers from international trade?
      answer: A wider choice of products
      wrong: [Lower income tax, Less reliance on others]
      why: Trade brings goods that would be costly or impossible to produce at home.
      level: 1
      ask: choices
    - question: A country that gives up least to make a good has what kind of advantage in it?
      answer: Comparative
      wrong: [Absolute, Competitive]
      accept: [comparative advantage]
      why: Even a country that is worse at everything has a comparative advantage in something.
      level: 2
    - question: A country that makes more of a good from the same resources has what kind of advantage?
      answer: Absolute
      wrong: [Comparative, Relative]
      accept: [absolute advantage]
      why: Absolute advantage is simply being more productive at making something.
      level: 2
    - question: What is selling goods abroad for less than they cost to make called?
      answer: Dumping
      wrong: [Hedging, Offshoring]
      accept: [price dumping, predatory dumping]
      why: Trade rules allow extra duties on dumped goods that harm home producers.
      level: 2
    - question: What is a market-driven rise in the value of a currency called?
      answer: Appreciation
      wrong: [Revaluation, Inflation]
      accept: [currency appreciation, appreciating, appreciate]
      why: A currency appreciates when demand for it grows faster than supply.
      level: 2
    - question: A currency whose value is left to supply and demand is said to do what?
      answer: Float
      wrong: [Drift, Crawl]
      accept: [floating, float freely, free float, freely floating, to float, it floats]
      why: A floating currency moves from minute to minute as traders buy and sell it.
      level: 2
    - question: A young industry sheltered until it can compete abroad is called what kind of industry?
      answer: Infant
      wrong: [Junior, Start-up]
      accept: [infant industry, fledgling, nascent]
      why: The hope is that it will grow up and cut its costs; the risk is that it never does.
      level: 2
    - question: What is money that migrant workers send home to their families called?
      answer: Remittances
      wrong: [Royalties, Reparations]
      accept: [remittance payments, workers' remittances]
      why: For many poorer countries, remittances bring in more than foreign aid does.
      level: 2
    - question: A country sells £70bn abroad and buys £90bn from abroad. What is its trade balance?
      answer: A £20bn deficit
      wrong: [A £20bn surplus, A £160bn surplus]
      why: "The balance is sales abroad less purchases from abroad: 70 - 90."
      level: 2
      ask: choices
    - question: The pound falls against other currencies. Who is most likely to gain?
      answer: A UK firm selling abroad
      wrong: [A UK family touring Spain, A UK shop buying French wine]
      why: British goods become cheaper for foreigners, while foreign goods cost Britons more.
      level: 2
      ask: choices
    - question: An American tourist pays for a London hotel room. For the UK, what is this?
      answer: An export of services
      wrong: [An import of services, An export of goods]
      why: A foreign buyer pays for something the UK provides, even though nothing is shipped.
      level: 2
      ask: choices
    - question: Which of these is foreign direct investment?
      answer: Building a factory abroad
      wrong: [Buying foreign bonds, Selling cars overseas]
      why: Direct investment gives lasting control of a business in another country.
      level: 2
      ask: choices
    - question: A country puts a tax on foreign steel. Which of its own groups is most likely to lose?
      answer: Its car makers
      wrong: [Its steel makers, Its iron ore miners]
      why: Firms that use steel must pay more for it, whether they buy at home or abroad.
      level: 2
      ask: choices
    - question: Which of these is a non-tariff barrier to trade?
      answer: Slow licensing rules
      wrong: [A duty on foreign cars, A rise in income tax]
      why: Paperwork and special standards can keep goods out as surely as a tax can.
      level: 2
      ask: choices
    - question: What is a devaluation?
      answer: An official cut in a currency's peg
      wrong: [A fall in what money buys at home, A cut in a country's credit rating]
      why: Britain devalued in 1967, moving the pound from 2.80 to 2.40 dollars.
      level: 2
      ask: choices
    - question: What does a single market allow, beyond untaxed trade in goods?
      answer: Free movement of workers
      wrong: [One shared rate of income tax, One seller in each industry]
      why: In a single market, labour, capital and services can cross borders as well as goods.
      level: 2
      ask: choices
    - question: A currency falls; the trade balance worsens, then improves. Which letter names this curve?
      answer: J
      wrong: [L, S]
      accept: [J curve]
      why: Prices change at once, but buyers take time to change their orders.
      level: 3
    - question: A resource boom lifts a currency and hurts manufacturing. What is this 'disease' called?
      answer: Dutch disease
      wrong: [British disease, Cost disease]
      accept: [Dutch]
      why: It is named after what followed the discovery of natural gas in the Netherlands.
      level: 3
    - question: Which word means a country's complete self-sufficiency, with no foreign trade?
      answer: Autarky
      wrong: [Autocracy, Austerity]
      accept: [autarchy]
      why: Under autarky, a country can consume only what it makes itself.
      level: 3
    - question: Which 1944 conference set up the post-war system of pegged currencies?
      answer: Bretton Woods
      wrong: [Dumbarton Oaks, Yalta]
      accept: [Bretton Woods conference, Bretton Woods agreement]
      why: Currencies were pegged to the US dollar until the early 1970s.
      level: 3
    - question: What do members of a customs union share that members of a free trade area need not?
      answer: A common external tariff
      wrong: [A common border police, A common rate of sales tax]
      why: Members charge the same duties on goods from outside the union.
      level: 3
      ask: choices
    - question: When do a country's terms of trade improve?
      answer: Export prices outpace import prices
      wrong: [Import prices outpace export prices, Export volumes top imports]
      why: Each unit sold abroad then pays for more goods from abroad.
      level: 3
      ask: choices
    - question: A worker in Alba makes 6 hats or 3 coats a day; one in Bora makes 2 hats or 2 coats. For both to gain, what should Bora sell?
      answer: Coats
      wrong: [Hats, Nothing]
      why: A coat costs Bora 1 hat but costs Alba 2, so Bora is the cheaper source of coats.
      level: 3
      ask: choices
    - question: Which of these is recorded in the UK's current account?
      answer: Dividends earned from abroad
      wrong: [Purchases of foreign shares, Loans made to banks overseas]
      why: Income from assets is a current item; buying assets and lending go in the financial account.
      level: 3
      ask: choices
    - question: Other things being equal, what follows a rise in UK interest rates?
      answer: Money flows in and the pound rises
      wrong: [Money flows out and the pound falls, Money flows in and the pound falls]
      why: Savers abroad buy pounds to earn the better return.
      level: 3
      ask: choices
    - question: The same goods cost £50 in Britain and 75 dollars in the US. At purchasing power parity, what is £1 worth?
      answer: 1.50 dollars
      wrong: [0.67 dollars, 1.25 dollars]
      why: "At parity, money buys the same in both places: 75 / 50 = 1.5."
      level: 3
      ask: choices
    - question: What does the most-favoured-nation rule ask of a WTO member?
      answer: To treat all members alike
      wrong: [To give its best ally lower duties, To favour poorer nations]
      why: With some exceptions, a better deal offered to one member must be offered to all.
      level: 3
      ask: choices
  personal-finance:
    - question: What is a plan of your expected income and spending called?
      answer: Budget
      wrong: [Statement, Invoice]
      accept: [personal budget, household budget, budgeting, budget plan, spending plan, financial plan]
      why: A budget shows in advance whether your money will cover your plans.
      level: 1
    - question: What is a long-term loan for buying a home called?
      answer: Mortgage
      wrong: [Lease, Overdraft]
      accept: [mortgage loan]
      why: The lender can take the home if the repayments stop.
      level: 1
    - question: What is a regular income paid to someone who has retired called?
      answer: Pension
      wrong: [Salary, Commission]
      accept: [state pension, retirement pension, annuity, superannuation, old age pension]
      why: Pensions come from the state, from employers or from your own savings.
      level: 1
    - question: What does a tenant pay to a landlord for the use of a home?
      answer: Rent
      wrong: [Rates, Royalties]
      accept: [rental, rent money]
      why: Rent buys the use of a home, but no part of its ownership.
      level: 1
    - question: Which type of bank card takes money straight from your current account?
      answer: Debit card
      wrong: [Credit card, Charge card]
      accept: [debit]
      why: With a debit card you spend from your own account instead of running up a bill.
      level: 1
    - question: What does the P in a bank card's PIN stand for?
      answer: Personal
      wrong: [Private, Payment]
      accept: [personal identification number]
      why: "Keep your personal identification number secret: your bank will never ask you to tell it."
      level: 1
    - question: What does the A in APR, the cost of a loan, stand for?
      answer: Annual
      wrong: [Average, Actual]
      accept: [annual percentage rate]
      why: The annual percentage rate includes compulsory fees, so that loans can be compared.
      level: 1
    - question: You save £15 a week. How many pounds do you have after 8 weeks?
      answer: £120
      wrong: [£90, £105]
      accept: [120 pounds]
      why: "Small regular amounts add up: 15 x 8 = 120."
      level: 1
    - question: You put £200 in an account paying 3% a year. How many pounds of interest do you get in a year?
      answer: £6
      wrong: [£3, £60]
      accept: [6 pounds]
      why: 3% is £3 for every £100, and you have two hundreds.
      level: 1
    - question: An £80 jacket has 25% off. What is the sale price, in pounds?
      answer: £60
      wrong: [£55, £20]
      accept: [60 pounds]
      why: A quarter of £80 is £20, which comes off the price.
      level: 1
    - question: What is a payment to shareholders out of a company's profits called?
      answer: Dividend
      wrong: [Coupon, Premium]
      accept: [share dividend, dividend payment]
      why: A company can cut or skip its dividend in a bad year.
      level: 1
    - question: Which bank arrangement lets your current account go below zero?
      answer: Overdraft
      wrong: [Negative equity, Direct debit]
      accept: [arranged overdraft, overdraft facility, bank overdraft, authorised overdraft, overdrawn, overdraft protection]
      why: An overdraft is borrowing, and often a costly kind.
      level: 1
    - question: What do you buy so that a company will pay out if your phone is stolen or your house floods?
      answer: Insurance
      wrong: [Annuity, Warranty]
      why: Many people pay in a little, so that the unlucky few can be paid a lot.
      level: 1
      ask: choices
    - question: Interest that is paid on earlier interest is called what?
      answer: Compound interest
      wrong: [Accrued interest, Deferred interest]
      accept: [compound, compounding, compounded, compounded interest]
      why: Each year's interest joins the pot, so savings, and debts, grow faster and faster.
      level: 1
    - question: What is your pay before tax and other deductions called?
      answer: Gross pay
      wrong: [Net pay, Disposable pay]
      accept: [gross, gross income, gross salary, gross wage, gross earnings, pre-tax pay, pre-tax income]
      why: Gross pay is the headline figure; net pay is what reaches your account.
      level: 1
    - question: Which animal names a market in which share prices keep rising?
      answer: Bull
      wrong: [Bear, Stag]
      accept: [bull market]
      why: Remember that a bull tosses its horns upwards, while a bear swipes down.
      level: 1
    - question: What is the scam of sending fake emails to steal passwords or bank details called?
      answer: Phishing
      wrong: [Skimming, Laundering]
      accept: [phishing scam, email phishing, phish, spear phishing]
      why: Contact your bank by a route you trust, never by a link in a surprise message.
      level: 1
    - question: Advisers suggest keeping three to six months' spending in easy-access savings. What for?
      answer: Unexpected bills
      wrong: [Retirement income, A house deposit]
      why: Savings within easy reach keep a broken boiler from turning into a debt.
      level: 1
      ask: choices
    - question: What is the regular price that you pay for an insurance policy called?
      answer: Premium
      wrong: [Excess, Claim]
      accept: [insurance premium]
      why: The more likely you are to claim, the higher your premium.
      level: 2
    - question: What is the first part of an insurance claim, which you must pay yourself, called?
      answer: Excess
      wrong: [Premium, Surcharge]
      accept: [deductible, insurance excess, policy excess]
      why: Agreeing to a higher excess (a deductible in the US) usually makes the policy cheaper.
      level: 2
    - question: What is spreading your money over many different investments called?
      answer: Diversification
      wrong: [Differentiation, Distribution]
      accept: [diversifying, diversify, portfolio diversification, diversified]
      why: If one investment fails, the others soften the blow.
      level: 2
    - question: £1,000 grows by 10% a year, with the gains left in. How many pounds is it after two years?
      answer: £1,210
      wrong: ["£1,200", "£1,100"]
      accept: ["1,210 pounds"]
      why: The first year adds £100, and the second adds 10% of £1,100, which is £110.
      level: 2
    - question: You own things worth £9,000 and owe £2,500. What is your net worth, in pounds?
      answer: £6,500
      wrong: ["£11,500", "£9,000"]
      accept: ["6,500 pounds"]
      why: Net worth is what you own less what you owe.
      level: 2
    - question: A £500 TV costs £50 down plus 12 payments of £45. How many pounds extra do you pay?
      answer: £90
      wrong: [£40, £140]
      accept: [90 pounds]
      why: You pay 50 + 540 = £590, which is £90 more than the cash price.
      level: 2
    - question: Which word, beginning with D, means failing to repay a loan as agreed?
      answer: Default
      wrong: [Deferral, Deficit]
      accept: [defaulting, defaulted, delinquency, delinquent]
      why: A default stays on your record for years and makes borrowing harder.
      level: 2
    - question: What is the whole collection of investments that one person holds called?
      answer: Portfolio
      wrong: [Prospectus, Syndicate]
      accept: [investment portfolio]
      why: A portfolio may mix shares, bonds, property and cash.
      level: 2
    - question: What do you have when you buy a company's shares?
      answer: Part ownership of it
      wrong: [A loan that it must repay, A fixed yearly income]
      why: Shareholders own the business, so they gain if it thrives and lose if it fails.
      level: 2
      ask: choices
    - question: What are you doing when you buy a newly issued bond?
      answer: Lending to the issuer
      wrong: [Borrowing from the issuer, Buying part of a firm]
      why: A bond is an IOU that usually pays interest and is repaid on a set date.
      level: 2
      ask: choices
    - question: Which habit is most likely to improve your credit score?
      answer: Paying bills on time
      wrong: [Applying for many loans, Using only cash]
      why: Lenders look for a record of borrowing and repaying reliably.
      level: 2
      ask: choices
    - question: What happens if you make only the minimum payment on a credit card?
      answer: Interest builds on the rest
      wrong: [The rest is written off, The rest is frozen at no charge]
      why: Paying just the minimum can stretch a small debt over many years.
      level: 2
      ask: choices
    - question: An investment offers a much higher return than others. What usually comes with that?
      answer: A greater chance of loss
      wrong: [A state guarantee, A steadier price]
      why: Risk and return go together; a promise of high returns with no risk suggests a scam.
      level: 2
      ask: choices
    - question: Which pack of rice is the cheapest per gram?
      answer: 500 g for £1.00
      wrong: [200 g for £0.50, 1 kg for £2.20]
      why: Per 100 g, the 500 g pack costs 20p, the 1 kg pack 22p and the 200 g pack 25p.
      level: 2
      ask: choices
    - question: What is the main benefit of a fixed-rate loan?
      answer: Repayments are predictable
      wrong: [The rate is capped but can fall, No fees can be added]
      why: You are safe from rate rises during the fix, but you miss out on any cuts.
      level: 2
      ask: choices
    - question: What does third-party car insurance pay for?
      answer: Harm you cause to others
      wrong: [Repairs for up to three drivers, Your car when a friend dents it]
      why: You and your insurer are the first two parties; anyone else is a third party.
      level: 2
      ask: choices
    - question: By the rule of 72, what yearly percentage return doubles your money in about 9 years?
      answer: 8%
      wrong: [11%, 6%]
      accept: [8, 8 per cent, 8 percent]
      why: "Divide 72 by the number of years: 72 / 9 = 8."
      level: 3
    - question: Your home is worth less than you still owe on it. What is this called?
      answer: Negative equity
      wrong: [Undervaluation, Mortgage arrears]
      accept: [underwater, being underwater, upside down]
      why: Selling the home would raise too little to clear the loan.
      level: 3
    - question: Which fraud, named after a 1920s swindler, pays old investors with new investors' money?
      answer: Ponzi scheme
      wrong: [Madoff scheme, Boiler room]
      accept: [Ponzi, Charles Ponzi]
      why: With no real profits, it collapses as soon as new money dries up.
      level: 3
    - question: A share falls by 50%. By what percentage must it now rise to get back to its old price?
      answer: 100%
      wrong: [50%, 150%]
      accept: [100, 100 per cent, 100 percent]
      why: A fall from £10 to £5 needs a £5 rise, which is the whole of the new price.
      level: 3
    - question: Market interest rates rise. What happens to the price of existing fixed-rate bonds?
      answer: It falls
      wrong: [It rises, It holds]
      why: New bonds pay more, so old ones sell only at a lower price.
      level: 3
      ask: choices
    - question: What does an index fund aim to do?
      answer: Match a market's return
      wrong: [Beat the market each year, Keep pace with shop prices]
      why: It simply holds what is in a market index, which keeps its fees low.
      level: 3
      ask: choices
    - question: What sets the payout of a defined-benefit retirement scheme?
      answer: Salary and years of service
      wrong: [How its investments do, Interest rates on retiring]
      why: The employer promises an income by formula, and bears the investment risk.
      level: 3
      ask: choices
    - question: You have three debts and £100 spare. Paying down which one saves the most interest over the next month?
      answer: £500 at 25% a year
      wrong: ["£5,000 at 6% a year", £200 at 10% a year]
      why: Each pound repaid saves most where the rate is highest, whatever the size of the debt.
      level: 3
      ask: choices
    - question: A bond pays £5 a year and now sells for £125. What is its current yield?
      answer: 4%
      wrong: [5%, 25%]
      why: "Current yield is the yearly payment divided by the price: 5 / 125."
      level: 3
      ask: choices
    - question: What do you get when you buy a life annuity?
      answer: An income until you die
      wrong: [A lump sum when you die, Life cover renewed each year]
      why: You swap a pot of savings for payments that you cannot outlive.
      level: 3
      ask: choices
    - question: A company is wound up. Which of these groups is paid last?
      answer: Ordinary shareholders
      wrong: [Holders of its bonds, Unpaid suppliers]
      why: Owners get only what is left once all the creditors have been paid.
      level: 3
      ask: choices
  economic-thought:
    - question: Who wrote The Wealth of Nations?
      answer: Adam Smith
      wrong: [David Hume, John Locke]
      accept: [Smith]
      why: Published in 1776, it is often seen as the start of modern economics.
      level: 1
    - question: Self-interest is said to guide markets as if by an invisible what?
      answer: Hand
      wrong: [Force, Thread]
      accept: [invisible hand]
      why: People seeking their own gain can serve others without meaning to.
      level: 1
    - question: Who wrote Das Kapital?
      answer: Karl Marx
      wrong: [Max Weber, Vladimir Lenin]
      accept: [Marx]
      why: Its first volume, of 1867, argues that profit comes from exploiting workers.
      level: 1
    - question: Which British economist urged governments to spend their way out of the 1930s slump?
      answer: Keynes
      wrong: [Hayek, Marshall]
      accept: [John Maynard Keynes, John Keynes, Maynard Keynes, JM Keynes, J M Keynes, Lord Keynes]
      why: His General Theory (1936) argued that weak demand can keep people out of work for years.
      level: 1
    - question: Which clergyman warned in 1798 that population would outgrow the food supply?
      answer: Malthus
      wrong: [Ricardo, Bentham]
      accept: [Thomas Malthus, Robert Malthus, Thomas Robert Malthus, Reverend Malthus]
      why: He did not foresee how far farm yields would rise and birth rates fall.
      level: 1
    - question: Which economist, first name Milton, was the leading monetarist?
      answer: Friedman
      wrong: [Samuelson, Galbraith]
      accept: [Milton Friedman]
      why: Friedman argued that controlling the money supply is the key to stable prices.
      level: 1
    - question: Which French phrase means that the state should leave the economy alone?
      answer: Laissez-faire
      wrong: [Noblesse oblige, Carte blanche]
      accept: [laisser-faire]
      why: "It means 'let do': leave people to produce and trade as they choose."
      level: 1
    - question: "Complete the famous line from 1923: 'In the long run we are all ...'"
      answer: Dead
      wrong: [Rich, Equal]
      why: Keynes meant that a promise of eventual recovery is little help in today's crisis.
      level: 1
    - question: The best-known prize in economics is given in memory of which Swedish inventor?
      answer: Alfred Nobel
      wrong: [Anders Celsius, John Ericsson]
      accept: [Nobel]
      why: Sweden's central bank founded the prize, which was first awarded in 1969.
      level: 1
    - question: In which country of the UK was the author of The Wealth of Nations born?
      answer: Scotland
      wrong: [England, Wales]
      why: Adam Smith was born in Kirkcaldy in 1723 and taught at the University of Glasgow.
      level: 1
    - question: In a famous 1776 example of the division of labour, what does the factory make?
      answer: Pins
      wrong: [Shoes, Pencils]
      accept: [pin factory]
      why: Adam Smith saw that ten workers sharing out the steps could make about 48,000 pins a day.
      level: 1
    - question: Who co-wrote The Communist Manifesto and had the first name Friedrich?
      answer: Engels
      wrong: [Hegel, Nietzsche]
      accept: [Friedrich Engels, Frederick Engels]
      why: Engels drew on what he had seen of factory life in Manchester.
      level: 1
    - question: Which US city gives its name to a free-market school of economics?
      answer: Chicago
      wrong: [Boston, Seattle]
      accept: [Chicago school]
      why: Economists at the University of Chicago stressed markets, prices and limited government.
      level: 1
    - question: The word 'economics' comes from which ancient language?
      answer: Greek
      wrong: [Latin, Hebrew]
      accept: [Ancient Greek, Classical Greek]
      why: Oikonomia meant the management of a household.
      level: 1
    - question: Communist theory sees history as a struggle between what?
      answer: Social classes
      wrong: [Rival nations, Competing religions]
      why: In this view, those who own the means of production clash with those who work for them.
      level: 1
      ask: choices
    - question: Who wrote The Road to Serfdom?
      answer: Hayek
      wrong: [Keynes, Mises]
      accept: [Friedrich Hayek, Friedrich von Hayek, von Hayek, FA Hayek, F A Hayek, Friedrich August von Hayek]
      why: His 1944 book warned that central planning endangers personal freedom.
      level: 2
    - question: Who explained the gains from trade using English cloth and Portuguese wine?
      answer: David Ricardo
      wrong: [Thomas Mun, John Stuart Mill]
      accept: [Ricardo]
      why: In 1817 he showed that both gain even if Portugal is better at making both.
      level: 2
    - question: Who, in 2009, became the first woman to win the top international prize in economics?
      answer: Elinor Ostrom
      wrong: [Joan Robinson, Esther Duflo]
      accept: [Ostrom, Lin Ostrom]
      why: She was honoured for her studies of how people govern shared resources.
      level: 2
    - question: Who likened supply and demand to the two blades of a pair of scissors?
      answer: Alfred Marshall
      wrong: [Arthur Pigou, Leon Walras]
      accept: [Marshall]
      why: His Principles of Economics (1890) showed that cost and demand set price together.
      level: 2
    - question: "Complete Thomas Carlyle's nickname for economics: 'the ... science'"
      answer: Dismal
      wrong: [Dreary, Selfish]
      accept: [dismal science]
      why: He coined it in 1849, attacking economists who supported the end of slavery.
      level: 2
    - question: Which word, beginning with P, is the Marxist name for the working class?
      answer: Proletariat
      wrong: [Peasantry, Plutocracy]
      accept: [proletarians, proles]
      why: Owning no means of production, the proletariat must live by selling its labour.
      level: 2
    - question: Schumpeter called the way that new industries sweep away old ones 'creative' what?
      answer: Destruction
      wrong: [Disruption, Competition]
      accept: [creative destruction]
      why: "Cars ruined carriage makers: progress has losers as well as winners."
      level: 2
    - question: Which early doctrine held that a nation grows rich by exporting and piling up gold?
      answer: Mercantilism
      wrong: [Monetarism, Physiocracy]
      accept: [mercantilist, mercantile system, bullionism]
      why: Critics replied that true wealth is what a nation can produce and consume.
      level: 2
    - question: In The Wealth of Nations, why do the butcher, the brewer and the baker provide our dinner?
      answer: For their own gain
      wrong: [Out of goodwill, Because the law says so]
      why: They earn their living by offering something that others want.
      level: 2
      ask: choices
    - question: In The General Theory of 1936, what are 'animal spirits'?
      answer: Gut confidence that drives investing
      wrong: [Greed that leads firms to cheat, The urge of workers to band together]
      why: Keynes argued that, with the future unknown, business decisions rest partly on mood.
      level: 2
      ask: choices
    - question: What did the 1990 book Governing the Commons find about shared forests and fisheries?
      answer: Users can often manage them well
      wrong: [The state has to protect them, They need a private owner]
      why: Ostrom showed that communities often make and enforce their own rules to prevent overuse.
      level: 2
      ask: choices
    - question: What was famously called 'always and everywhere a monetary phenomenon'?
      answer: Inflation
      wrong: [Recession, Inequality]
      why: Milton Friedman blamed it on the quantity of money growing faster than output.
      level: 2
      ask: choices
    - question: What is 'homo economicus' assumed to be?
      answer: Rational and self-interested
      wrong: [Generous and public-spirited, Impulsive and easily led]
      why: This simplified person makes models easier, though real people often differ.
      level: 2
      ask: choices
    - question: What does Kahneman and Tversky's 'loss aversion' say?
      answer: Losses hurt more than gains please
      wrong: [People refuse to take any risk, People forget their losses quickly]
      why: Losing £10 tends to feel worse than finding £10 feels good.
      level: 2
      ask: choices
    - question: Whose law is summed up as 'supply creates its own demand'?
      answer: Say
      wrong: [Okun, Walras]
      accept: [Say's, Say's law, Jean-Baptiste Say, JB Say]
      why: Jean-Baptiste Say argued that producing goods earns the income to buy other goods.
      level: 3
    - question: Who coined the phrase 'conspicuous consumption'?
      answer: Veblen
      wrong: [Galbraith, Pareto]
      accept: [Thorstein Veblen]
      why: In 1899, Thorstein Veblen described spending that is meant to show off status.
      level: 3
    - question: If everyone tries to save more, incomes may fall. This is the paradox of what?
      answer: Thrift
      wrong: [Poverty, Reserves]
      accept: [paradox of thrift, saving, paradox of saving]
      why: What is prudent for one household can shrink demand when all do it at once.
      level: 3
    - question: Which 18th-century French school held that all wealth comes from the land?
      answer: Physiocrats
      wrong: [Mercantilists, Marginalists]
      accept: [physiocracy, physiocratic, physiocratic school]
      why: Led by Francois Quesnay, they saw farming as the only source of a surplus.
      level: 3
    - question: According to the Austrian school, why do central planners fail?
      answer: Knowledge is too scattered
      wrong: [Workers are too idle, Natural resources are too few]
      why: Hayek argued that prices pass on local knowledge that no single office could ever gather.
      level: 3
      ask: choices
    - question: In Marxist theory, what is surplus value?
      answer: What workers make beyond their pay
      wrong: [What firms make but fail to sell, What buyers save on a bargain]
      why: The theory says that owners keep this difference, and that it is the source of profit.
      level: 3
      ask: choices
    - question: In classical rent theory, why does some farmland earn more rent than other farmland?
      answer: It is more fertile
      wrong: [It costs more to farm, It is more heavily taxed]
      why: Rent reflects how much more a field yields than the worst land in use.
      level: 3
      ask: choices
    - question: The permanent income hypothesis says that people base their spending on what?
      answer: Expected long-run earnings
      wrong: [Pay from permanent jobs only, The highest pay they ever had]
      why: People smooth their spending, so a one-off windfall is mostly saved.
      level: 3
      ask: choices
    - question: What did Henry George propose as a single tax?
      answer: A tax on land values
      wrong: [A tax on luxury goods, A tax on inheritances]
      why: The supply of land is fixed, so taxing its value does not discourage production.
      level: 3
      ask: choices
    - question: According to Amartya Sen, why can famine strike where there is enough food?
      answer: People lack the means to buy it
      wrong: [People refuse unfamiliar crops, Food prices are too low]
      why: When earnings collapse or prices soar, the poor lose their command over food.
      level: 3
      ask: choices
grade-4:
  science:
    - question: What kind of energy travels as vibrations of the air?
      answer: Sound
      wrong: [Light, Chemical]
      accept: [sound energy, sound waves, acoustic, acoustic energy, sonic, noise]
      why: A ringing bell passes energy through the air, and we hear it as sound.
      level: 1
    - question: The same ball is rolled three times. When does it have the most energy?
      answer: When it rolls fast
      wrong: [When it rolls slowly, When it has stopped]
      why: The faster an object moves, the more energy it has.
      level: 1
      ask: choices
    - question: What is the scientific name for the energy an object has because it is moving?
      answer: Kinetic
      wrong: [Potential, Thermal]
      accept: [kinetic energy, KE]
      why: Kinetic comes from a Greek word for moving.
      level: 3
    - question: A cold spoon is put into hot soup. Why does the spoon warm up?
      answer: Heat moves from soup to spoon
      wrong: [Cold moves from spoon to soup, The spoon makes its own heat]
      why: Heat flows from warmer things to cooler things. Cold is not something that flows.
      level: 2
      ask: choices
    - question: A toaster is built to change electrical energy into what?
      answer: Heat
      wrong: [Motion, Sound]
      why: Thin wires inside a toaster get hot enough to brown the bread.
      level: 1
      ask: choices
    - question: Where does the energy in a plant first come from?
      answer: The Sun
      wrong: [The soil, The rain]
      why: Plants capture the energy of sunlight and store it in the food that they make.
      level: 2
      ask: choices
    - question: Three shirts are alike apart from their dye. Which warms up fastest in sunshine?
      answer: The black one
      wrong: [The white one, The yellow one]
      why: Dark surfaces take in more of the light that falls on them, so they warm up faster.
      level: 2
      ask: choices
    - question: What kind of energy is stored in food?
      answer: Chemical
      wrong: [Electrical, Nuclear]
      why: Your body releases the chemical energy in food to move, grow and keep warm.
      level: 3
      ask: choices
    - question: Which instrument measures temperature?
      answer: Thermometer
      wrong: [Barometer, Speedometer]
      accept: [temperature probe, temperature sensor]
      why: Thermo means heat, and a meter is something that measures.
      level: 1
    - question: Which of these is made to turn electrical energy into movement?
      answer: A motor
      wrong: [A dynamo, A turbine]
      why: Motors spin the blades of fans and the wheels of electric cars.
      level: 2
      ask: choices
    - question: Which of these lets electricity flow through it easily?
      answer: Copper wire
      wrong: [Cotton thread, Rubber band]
      why: Metals such as copper carry electricity well.
      level: 1
      ask: choices
    - question: What do we call any material that blocks the flow of electricity?
      answer: Insulator
      wrong: [Conductor, Generator]
      accept: [electrical insulator, electric insulator, insulation, insulating, insulating material, non-conductor]
      why: Plastic is an insulator, so it is wrapped around wires to keep us safe.
      level: 2
    - question: Which part of a circuit do you press or flick to turn a lamp on and off?
      answer: Switch
      wrong: [Fuse, Battery]
      why: A switch controls whether current can reach the lamp.
      level: 1
      ask: choices
    - question: A bulb, a buzzer, a battery and wires make a circuit. Which part supplies the energy?
      answer: The battery
      wrong: [The buzzer, The bulb]
      why: The battery stores energy, and the wires carry it to the other parts.
      level: 1
      ask: choices
    - question: Two bulbs are lit in one single loop of wire. You unscrew one. What does the other do?
      answer: It goes out
      wrong: [It gets brighter, It stays lit]
      why: Taking out a bulb leaves a gap, and current needs a complete loop.
      level: 2
      ask: choices
    - question: One end of a battery is marked + and is called positive. What is the other end called?
      answer: Negative
      wrong: [Neutral, Magnetic]
      accept: [negative end, negative terminal, negative pole, negative side, minus, anode]
      why: The negative end is marked with a minus sign.
      level: 2
    - question: A second, matching bulb is added to a single loop with one battery. What happens to the first bulb?
      answer: It gets dimmer
      wrong: [It gets brighter, It is unchanged]
      why: Two bulbs in one loop share the battery's push, so less current flows.
      level: 3
      ask: choices
    - question: What kind of circuit gives each bulb its own separate branch?
      answer: Parallel
      wrong: [Series, Short]
      accept: [parallel circuit, in parallel]
      why: In a parallel circuit, each branch is its own path to the battery and back.
      level: 3
    - question: A rolling marble hits a still marble, which rolls away. What was passed between them?
      answer: Energy
      wrong: [Weight, Gravity]
      why: In a collision, energy passes from one object to another.
      level: 1
      ask: choices
    - question: A bowling ball and a tennis ball roll at the same speed. Which can push a box farther?
      answer: The bowling ball
      wrong: [The tennis ball, Both push it equally]
      why: At the same speed, a heavier object carries more energy into a collision.
      level: 2
      ask: choices
    - question: Two lumps of clay collide and stop dead. What happened to the energy of their movement?
      answer: It became heat and sound
      wrong: [It was destroyed for ever, It became extra weight]
      why: Energy is never destroyed. The crash warms the squashed clay and makes a thud.
      level: 3
      ask: choices
    - question: How does the foam in a bike helmet protect you in a crash?
      answer: It stops your head more gradually
      wrong: [It stops your head more suddenly, It bounces your head back faster]
      why: The foam crushes, so the stop takes longer and the force on your head is smaller.
      level: 3
      ask: choices
    - question: Which force between the brakes and the wheel slows a bicycle down?
      answer: Friction
      wrong: [Gravity, Magnetism]
      accept: [frictional, frictional force, friction force, force of friction]
      why: Friction acts where surfaces rub together, and it warms them too.
      level: 2
    - question: What is the highest point of a wave called?
      answer: Crest
      wrong: [Trough, Ripple]
      accept: [peak, wave crest, wave peak]
      why: Crests are the tops of waves, and troughs are the dips between them.
      level: 2
    - question: What is the distance from the top of one wave to the top of the next called?
      answer: Wavelength
      wrong: [Wavespan, Waveband]
      accept: [wave length]
      why: One wavelength is the distance after which the pattern repeats.
      level: 3
    - question: A sound wave's amplitude gets bigger. How does the sound change?
      answer: It gets louder
      wrong: [It gets higher, It gets faster]
      why: Amplitude is the size of a wave. Bigger sound waves carry more energy.
      level: 3
      ask: choices
    - question: Gentle ripples pass under a cork in a deep, still pond. What does the cork mostly do?
      answer: Bobs up and down
      wrong: [Rides to the shore, Sinks and stays down]
      why: A wave carries energy along, but the water and the cork stay in about the same place.
      level: 3
      ask: choices
    - question: What must a guitar string do to make a sound?
      answer: Vibrate
      wrong: [Heat up, Get longer]
      why: The string shakes quickly to and fro, and that shakes the air around it.
      level: 1
      ask: choices
    - question: What do we call a sound that bounces back to you from a cliff?
      answer: Echo
      wrong: [Pitch, Chorus]
      accept: [echoes, echoing]
      why: Sound waves bounce off hard surfaces and reach you a moment later.
      level: 1
    - question: Where is it impossible for sound to travel?
      answer: In empty space
      wrong: [In deep water, In solid steel]
      why: Sound needs a solid, a liquid or a gas to carry it.
      level: 2
      ask: choices
    - question: How are you able to see a book?
      answer: Light bounces off it into your eyes
      wrong: [Light shines from your eyes onto it, It gives out a light of its own]
      why: We see things when light from them enters our eyes. Eyes send out no light.
      level: 2
      ask: choices
    - question: Which of these makes its own light?
      answer: A candle flame
      wrong: [The full Moon, A shiny mirror]
      why: A flame is a light source. The Moon and mirrors only send back light that hits them.
      level: 1
      ask: choices
    - question: What dark shape forms on the ground when your body blocks the sunlight?
      answer: Shadow
      wrong: [Reflection, Mirage]
      accept: [your shadow, my shadow]
      why: Light travels in straight lines, so it cannot curve around you.
      level: 1
    - question: What is the black opening in the middle of your eye called?
      answer: Pupil
      wrong: [Iris, Cornea]
      accept: [eye pupil]
      why: The pupil grows wider in dim places to let in more light.
      level: 2
    - question: Which layer at the back of the eye senses light?
      answer: Retina
      wrong: [Lens, Iris]
      accept: [retinal layer]
      why: The lens focuses a picture onto the retina, where special cells detect it.
      level: 3
    - question: Which word describes a material that lets no light through at all?
      answer: Opaque
      wrong: [Transparent, Translucent]
      why: Wood and brick are opaque, so you cannot see any light through them.
      level: 3
      ask: choices
    - question: Which code sends letters as dots and dashes?
      answer: Morse code
      wrong: [Bar code, Binary code]
      accept: [Morse, International Morse, International Morse code]
      why: Morse code can be sent as short and long beeps or flashes.
      level: 1
    - question: Computers store messages in binary code. Which two digits does it use?
      answer: 0 and 1
      wrong: [1 and 2, 1 and 9]
      why: Long patterns of 0s and 1s can stand for words, pictures and music.
      level: 2
      ask: choices
    - question: A lamp code uses exactly two flashes, each either long or short. How many signals can it make?
      answer: 4
      wrong: [2, 3]
      why: The signals are long-long, long-short, short-long and short-short.
      level: 3
      ask: choices
    - question: Which of these is a pattern that carries information for a scanner to read?
      answer: A barcode
      wrong: [A chessboard, A zebra crossing]
      why: The thick and thin stripes of a barcode stand for numbers.
      level: 2
      ask: choices
    - question: Which part of a plant takes in water from the soil?
      answer: Roots
      wrong: [Leaves, Petals]
      accept: [root hairs, root system, its roots]
      why: Roots soak up water and also hold the plant in place.
      level: 1
    - question: In which part does an oak tree make most of its food?
      answer: Leaves
      wrong: [Trunk, Acorns]
      accept: [leaf, its leaves, foliage, green leaves, in the leaves, in its leaves]
      why: Leaves use sunlight, water and a gas from the air to make sugar.
      level: 1
    - question: Why do many flowers have bright petals?
      answer: To attract insects
      wrong: [To scare off birds, To soak up rain]
      why: Visiting insects help flowers to make seeds.
      level: 1
      ask: choices
    - question: What yellow powder do bees carry from flower to flower?
      answer: Pollen
      wrong: [Nectar, Sap]
      accept: [pollen grains]
      why: Pollen must reach the right part of a flower before seeds can form.
      level: 2
    - question: How do thorns help a rose bush?
      answer: They keep hungry animals off
      wrong: [They collect extra sunlight, They store food for winter]
      why: Sharp points make a plant painful to eat.
      level: 1
      ask: choices
    - question: Which gas do plants take from the air to make their food?
      answer: Carbon dioxide
      wrong: [Oxygen, Nitrogen]
      accept: [CO2, carbon dioxide gas]
      why: Plants turn carbon dioxide and water into sugar, and give off oxygen.
      level: 3
    - question: Which body parts does a fish use to breathe underwater?
      answer: Gills
      wrong: [Lungs, Fins]
      accept: [its gills, fish gills]
      why: Gills take oxygen out of the water that flows over them.
      level: 1
    - question: Which organ pumps blood around your body?
      answer: Heart
      wrong: [Liver, Stomach]
      accept: [your heart, my heart]
      why: The heart is a muscle that squeezes blood through your blood vessels.
      level: 1
    - question: How do webbed feet help a duck?
      answer: They push against water
      wrong: [They grip thin branches, They tear up its food]
      why: The skin between the toes makes each foot work like a paddle.
      level: 1
      ask: choices
    - question: What is the thick layer of fat that keeps a whale warm called?
      answer: Blubber
      wrong: [Baleen, Cartilage]
      accept: [whale blubber]
      why: Blubber slows the loss of body heat in cold seas.
      level: 2
    - question: What do we call markings that help an animal blend in with its surroundings?
      answer: Camouflage
      wrong: [Hibernation, Migration]
      accept: [camo, camouflaged, crypsis]
      why: Camouflage hides both hunters and the animals they hunt.
      level: 2
    - question: Which organ makes sense of the messages from your eyes and ears?
      answer: Brain
      wrong: [Heart, Kidney]
      accept: [your brain, my brain]
      why: Your brain works out what the signals mean and decides what to do.
      level: 1
    - question: What carries signals from your fingertips when you touch something?
      answer: Nerves
      wrong: [Veins, Tendons]
      why: Nerves carry fast electrical messages around the body.
      level: 2
      ask: choices
    - question: Which sense does a bat rely on most to catch moths in the dark?
      answer: Hearing
      wrong: [Sight, Smell]
      why: A hunting bat makes high calls and listens for them to come back.
      level: 1
      ask: choices
    - question: Why does a snake flick its tongue in and out?
      answer: To pick up smells
      wrong: [To sting its prey, To cool its body]
      why: The tongue carries scents to a special organ in the roof of the mouth.
      level: 3
      ask: choices
    - question: What do we call the remains or prints of ancient living things found in rock?
      answer: Fossils
      wrong: [Crystals, Minerals]
      accept: [fossilised remains, trace fossils]
      why: Fossils tell us what lived on Earth long ago.
      level: 1
    - question: Ancient seashells are found inside the rock of a hilltop. What does this show?
      answer: The rock formed under water
      wrong: [Birds dropped the shells there, Storms blew the shells there]
      why: The shells were buried on a sea floor that later became dry land.
      level: 2
      ask: choices
    - question: In a cliff of flat, undisturbed rock layers, where are the oldest fossils?
      answer: In the bottom layer
      wrong: [In the middle layer, In the thickest layer]
      why: Each new layer settles on top of the older ones.
      level: 2
      ask: choices
    - question: Which of the three main types of rock holds the most fossils?
      answer: Sedimentary
      wrong: [Igneous, Metamorphic]
      accept: [sedimentary rock]
      why: Sedimentary rock forms from mud and sand, which can bury remains gently.
      level: 3
    - question: What is it called when wind or water wears away soil and carries it off?
      answer: Erosion
      wrong: [Deposition, Evaporation]
      why: Erosion moves soil and bits of rock from one place to another.
      level: 2
      ask: choices
    - question: How can water in a crack split a rock in winter?
      answer: It expands as it freezes
      wrong: [It shrinks as it freezes, It gets heavier as it freezes]
      why: Ice takes up more room than water, so it forces the crack wider.
      level: 2
      ask: choices
    - question: What best stops rain from washing the soil off a slope?
      answer: Planting grass
      wrong: [Pulling up bushes, Digging it over]
      why: Plants shield the soil from raindrops and bind it together.
      level: 1
      ask: choices
    - question: Why are pebbles in a river often smooth and round?
      answer: They rub against each other
      wrong: [They were always that shape, They soak up water and swell]
      why: Moving water tumbles the stones together and wears off their corners.
      level: 1
      ask: choices
    - question: On a map, what are the lines that join places of equal height called?
      answer: Contour lines
      wrong: [Grid lines, Border lines]
      accept: [contours, height contours, elevation contours, topographic lines]
      why: Contour lines show the shape of hills and valleys on flat paper.
      level: 3
    - question: The height lines on a map are packed very close together. What is the ground like there?
      answer: Steep
      wrong: [Flat, Marshy]
      why: Close lines mean that the height changes a lot in a short distance.
      level: 3
      ask: choices
    - question: On a world map, where are most earthquakes found?
      answer: Along the edges of plates
      wrong: [In the middle of plates, Evenly over the planet]
      why: Earth's crust is broken into huge plates, which grind together where they meet.
      level: 3
      ask: choices
    - question: Which solid black fuel formed from ancient swamp plants and is dug from mines?
      answer: Coal
      wrong: [Charcoal, Granite]
      accept: [black coal, anthracite]
      why: Buried plants were slowly squeezed into coal over millions of years.
      level: 1
    - question: Which of these energy sources is renewable?
      answer: Wind
      wrong: [Oil, Natural gas]
      why: The wind keeps blowing however much we use it, but oil and gas can run out.
      level: 1
      ask: choices
    - question: What is one harm caused by burning oil for energy?
      answer: It pollutes the air
      wrong: [It cools the oceans, It makes soil salty]
      why: Burning oil gives off smoke and gases that harm health and warm the planet.
      level: 2
      ask: choices
    - question: What drives the turbines in a power station that is built into a dam?
      answer: Water
      wrong: [Gas, Wind]
      why: Hydro means water. It often rushes down from a lake behind a dam.
      level: 2
      ask: choices
    - question: What do we call melted rock once it flows out of a volcano?
      answer: Lava
      wrong: [Magma, Ash]
      accept: [lava flow, molten lava]
      why: Melted rock is magma while it is underground and lava once it comes out.
      level: 1
    - question: What is a giant sea wave set off by an earthquake called?
      answer: Tsunami
      wrong: [Typhoon, Tornado]
      accept: [tidal wave, tsunami wave, seismic sea wave]
      why: A sudden shift of the sea floor starts a tsunami. Warnings give people time to reach high ground.
      level: 2
    - question: Which design helps a tall building to survive an earthquake?
      answer: A frame that can sway a little
      wrong: [A very heavy stone roof, Stiff walls of plain brick]
      why: A frame that flexes can ride out shaking that would crack stiff, brittle walls.
      level: 3
      ask: choices
    - question: Some houses are built on tall stilts. Which hazard is this meant for?
      answer: Floods
      wrong: [Droughts, Lightning]
      why: Stilts keep the rooms above the water when the river rises.
      level: 1
      ask: choices
  english:
    - question: 'Fill the gap: "I thanked the nurse ___ helped me."'
      answer: Who
      wrong: [Which, Whom]
      why: Use who for a person doing the action.
      level: 1
      ask: choices
    - question: 'Fill the gap: "That is the boy ___ kite got stuck in a tree."'
      answer: Whose
      wrong: [Who's, Whom]
      why: Whose shows belonging. Who's is short for who is or who has.
      level: 2
      ask: choices
    - question: 'Fill the gap: "My bike, ___ is bright red, has a new bell."'
      answer: Which
      wrong: [What, Who]
      why: Which adds extra information about a thing.
      level: 2
      ask: choices
    - question: 'Fill the gap in formal English: "She is the author to ___ I wrote a letter."'
      answer: Whom
      wrong: [Who, Which]
      why: For a person, use whom straight after a word such as to, for or with.
      level: 3
      ask: choices
    - question: Which word is the relative pronoun in "We ate the cake that he baked"?
      answer: That
      wrong: [We, He]
      why: That links the words "he baked" back to the cake.
      level: 3
    - question: 'Fill the gap: "This is the park ___ we play on Saturdays."'
      answer: Where
      wrong: [When, Which]
      why: Where links a place to what happens there.
      level: 1
      ask: choices
    - question: 'Fill the gap: "Tell me the reason ___ you are late."'
      answer: Why
      wrong: [Which, What]
      why: Why links a reason to the thing that it explains.
      level: 2
      ask: choices
    - question: 'Fill the gap: "Look! The puppies ___ chasing a ball right now."'
      answer: Are
      wrong: [Is, Were]
      why: Use are with an -ing verb when more than one is doing something now.
      level: 1
      ask: choices
    - question: 'Fill the gap: "Omar ___ reading when the phone rang."'
      answer: Was
      wrong: [Is, Were]
      why: Was with an -ing verb shows what one person was in the middle of doing.
      level: 1
      ask: choices
    - question: 'Fill the gap: "At this time tomorrow, we will ___ to Rome."'
      answer: Be flying
      wrong: [Been flying, Being flown]
      why: Will be with an -ing verb shows an action going on in the future.
      level: 2
      ask: choices
    - question: Which sentence is in the past progressive tense?
      answer: They were singing.
      wrong: [They have sung., They are singing.]
      why: The past progressive is was or were followed by an -ing verb.
      level: 3
      ask: choices
    - question: Which tense is "I am painting a picture"?
      answer: Present progressive
      wrong: [Present perfect, Past progressive]
      why: Am, is or are with an -ing verb shows an action going on now.
      level: 3
      ask: choices
    - question: 'Fill the gap: "The children were ___ a sandcastle all morning."'
      answer: Building
      wrong: [Builded, Built]
      why: Were with an -ing verb shows an action that went on for a while.
      level: 1
      ask: choices
    - question: Which word shows that there is no choice? "You ___ wear a helmet."
      answer: Must
      wrong: [May, Could]
      why: Must tells you that something is required.
      level: 1
      ask: choices
    - question: Which word shows that rain is only possible? "It ___ rain later."
      answer: Might
      wrong: [Will, Must]
      why: Might shows that something is possible but uncertain.
      level: 1
      ask: choices
    - question: Which sentence gives advice?
      answer: You should rest.
      wrong: [You did rest., You were resting.]
      why: Should tells someone what would be a good thing to do.
      level: 2
      ask: choices
    - question: Which word is the modal verb in "Priya can swim very fast"?
      answer: Can
      wrong: [Swim, Very]
      why: A modal verb goes before another verb. Can shows that someone is able to do it.
      level: 3
    - question: 'Fill the gap: "I could ___ won if I had run faster."'
      answer: Have
      wrong: [Of, Had]
      why: Could've sounds like "could of", but it is short for could have.
      level: 2
      ask: choices
    - question: Which question asks for permission?
      answer: May I leave now?
      wrong: ['Must I leave now?', 'Did I leave early?']
      why: May is a polite way to ask whether something is allowed.
      level: 2
      ask: choices
    - question: 'Fill the gap: "The twins lost ___ gloves."'
      answer: Their
      wrong: [There, They're]
      why: Their means belonging to them.
      level: 1
      ask: choices
    - question: 'Fill the gap: "This soup is ___ hot to eat."'
      answer: Too
      wrong: [To, Two]
      why: Too, with a double o, means more than enough.
      level: 1
      ask: choices
    - question: 'Fill the gap: "The cat licked ___ paws."'
      answer: Its
      wrong: [It's, Its']
      why: Its shows belonging and has no apostrophe. It's means it is or it has.
      level: 2
      ask: choices
    - question: 'Fill the gap: "Please may I have a ___ of cake?"'
      answer: Piece
      wrong: [Peace, Peas]
      why: 'Remember "a piece of pie": piece begins with pie.'
      level: 1
      ask: choices
    - question: 'Fill the gap: "I wonder ___ the shop is open."'
      answer: Whether
      wrong: [Weather, Wether]
      why: Whether means if. Weather is rain, wind and sunshine.
      level: 3
      ask: choices
    - question: 'Fill the gap: "The king''s ___ lasted for forty years."'
      answer: Reign
      wrong: [Rein, Rain]
      why: A reign is a ruler's time on the throne. A rein guides a horse.
      level: 2
      ask: choices
    - question: 'Fill the gap: "The wind ___ my hat off."'
      answer: Blew
      wrong: [Blue, Blown]
      why: Blew is the past tense of blow. It sounds just like blue.
      level: 1
      ask: choices
    - question: Which mark should end this sentence? "Where did you put my coat"
      answer: A question mark
      wrong: [A comma, An apostrophe]
      why: A sentence that asks something directly ends with a question mark.
      level: 1
      ask: choices
    - question: Which sentence has its speech marked correctly?
      answer: '"Come here," said Ben.'
      wrong: ['"Come here, said Ben."', 'Come here, "said Ben."']
      why: Quotation marks go around only the words that are spoken.
      level: 2
      ask: choices
    - question: Which sentence has its comma in the right place?
      answer: I knocked, but nobody came.
      wrong: ['I knocked but, nobody came.', 'I, knocked but nobody came.']
      why: When but joins two complete sentences, the comma goes before it.
      level: 3
      ask: choices
    - question: Which sentence uses capital letters correctly?
      answer: We saw Mia on Monday.
      wrong: [We saw Mia on monday., We saw mia on Monday.]
      why: Names of people and days of the week both begin with capitals.
      level: 1
      ask: choices
    - question: Three girls share one tent. Which is the right way to write it?
      answer: The girls' tent
      wrong: [The girl's tent, The girls tent]
      why: When a plural ends in s, the apostrophe for belonging goes after the s.
      level: 3
      ask: choices
    - question: Which is the correct short form of "does not"?
      answer: Doesn't
      wrong: [Does'nt, Doesnt]
      why: The apostrophe stands where the o of not has been left out.
      level: 1
      ask: choices
    - question: Which sentence is punctuated correctly?
      answer: Ana asked, "Is it time?"
      wrong: ['Ana asked, "Is it time"?', 'Ana asked? "Is it time."']
      why: The question mark belongs to the spoken words, so it goes inside the quotation marks.
      level: 2
      ask: choices
    - question: Which spelling completes "I stayed in ___ it was raining"?
      answer: Because
      wrong: [Becuase, Becouse]
      why: Because is be followed by cause.
      level: 1
      ask: choices
    - question: Which spelling completes "Did you ___ my letter?"
      answer: Receive
      wrong: [Recieve, Receve]
      why: In receive, e comes before i, just after the c.
      level: 2
      ask: choices
    - question: Which is the correct spelling of the word that means needed?
      answer: Necessary
      wrong: [Neccessary, Necesary]
      why: Necessary has one c and a double s, like a shirt with one collar and two sleeves.
      level: 3
      ask: choices
    - question: What is the correct plural of "baby"?
      answer: Babies
      wrong: [Babys, Baby's]
      why: After a consonant, change y to i and add -es.
      level: 1
      ask: choices
    - question: How is "begin" spelled when -ing is added?
      answer: Beginning
      wrong: [Begining, Beggining]
      why: The last part of begin is stressed, so its n doubles before -ing.
      level: 2
      ask: choices
    - question: Which is the correct spelling of the word that means apart?
      answer: Separate
      wrong: [Seperate, Separrate]
      why: Remember that there is "a rat" in separate.
      level: 3
      ask: choices
    - question: Which is the correct spelling of the second month of the year?
      answer: February
      wrong: [Febuary, Feburary]
      why: February has an r straight after the b, though many people skip it when speaking.
      level: 2
      ask: choices
    - question: What does the root "tele" mean in telescope and television?
      answer: Far
      wrong: [See, Small]
      why: Tele is Greek for far. A telescope shows you distant things.
      level: 2
      ask: choices
    - question: What does the root "graph" mean in autograph and paragraph?
      answer: Write
      wrong: [Speak, Count]
      why: Graph comes from the Greek for write. An autograph is a name in its owner's writing.
      level: 2
      ask: choices
    - question: What does the root "port" mean in transport and portable?
      answer: Carry
      wrong: [Build, Break]
      why: Port comes from the Latin for carry. A portable thing can be carried.
      level: 3
      ask: choices
    - question: What does the prefix "re-" mean in rebuild and refill?
      answer: Again
      wrong: [Before, Wrongly]
      why: To rebuild is to build again.
      level: 1
      ask: choices
    - question: What does the ending "-less" mean in fearless?
      answer: Without
      wrong: [Full of, Able to]
      why: Someone fearless is without fear.
      level: 1
      ask: choices
    - question: What does the root "bio" mean in biology and biography?
      answer: Life
      wrong: [Book, Earth]
      accept: [living, living things, alive, live, living thing]
      why: Bio is Greek for life. Biology is the study of living things.
      level: 3
    - question: How many does the prefix "tri-" stand for?
      answer: 3
      wrong: [2, 4]
      why: A triangle has three angles, and a tricycle has three wheels.
      level: 1
    - question: The words "audience" and "audible" share a root. What does it mean?
      answer: Hear
      wrong: [Watch, Gather]
      why: Aud comes from the Latin for hear. An audible sound is one you can hear.
      level: 3
      ask: choices
    - question: Which of these is a simile?
      answer: She swims like a fish.
      wrong: [She likes to catch fish., She is a strong swimmer.]
      why: A simile compares two different things, using like or as.
      level: 1
      ask: choices
    - question: Which word completes the well-known simile "as light as a ___"?
      answer: Feather
      wrong: [Pebble, Candle]
      why: A feather weighs almost nothing, so the simile means very light.
      level: 1
    - question: '"The lake was like a mirror." What does this tell you about the lake?'
      answer: It was smooth and still
      wrong: [It was deep and cold, It was small and square]
      why: Calm water shows reflections, just as a mirror does.
      level: 1
      ask: choices
    - question: Which of these is a metaphor?
      answer: The snow was a blanket.
      wrong: [The snow was like wool., The snow was very deep.]
      why: A metaphor says that one thing is another, without using like or as.
      level: 3
      ask: choices
    - question: '"Leo ran like the wind." How did Leo run?'
      answer: Very quickly
      wrong: [Very noisily, Round in circles]
      why: The simile compares his speed to a rushing wind.
      level: 2
      ask: choices
    - question: What does "It's raining cats and dogs" mean?
      answer: The rain is very heavy
      wrong: [The rain is nearly over, Pets are getting wet]
      why: An idiom means something different from its words. This one describes a downpour.
      level: 1
      ask: choices
    - question: What have you done if you "let the cat out of the bag"?
      answer: Given away a secret
      wrong: [Lost something precious, Set an animal free]
      why: This idiom means telling something that was meant to stay hidden.
      level: 2
      ask: choices
    - question: What does someone mean by "Hold your horses"?
      answer: Wait a moment
      wrong: [Hurry along, Hang on tightly]
      why: Riders hold their horses back to stop them from rushing ahead.
      level: 1
      ask: choices
    - question: How do you feel if you have "butterflies in your stomach"?
      answer: Nervous
      wrong: [Hungry, Furious]
      why: The idiom describes the fluttery feeling before a test or a show.
      level: 2
      ask: choices
    - question: What is true of something that "costs an arm and a leg"?
      answer: It is very expensive
      wrong: [It is very dangerous, It is a real bargain]
      why: The idiom imagines a price far too high for anyone to want to pay.
      level: 2
      ask: choices
    - question: What does "Don't count your chickens before they hatch" warn against?
      answer: Being sure of success too soon
      wrong: [Being careless with numbers, Being unkind to farm animals]
      why: Some eggs never hatch, so wait for a result before you rely on it.
      level: 3
      ask: choices
    - question: What are you doing if you "pull someone's leg"?
      answer: Teasing them
      wrong: [Tripping them up, Helping them]
      why: Pulling someone's leg means telling them something untrue as a joke.
      level: 2
      ask: choices
    - question: Which word is a synonym of "enormous"?
      answer: Huge
      wrong: [Heavy, Tiny]
      why: Synonyms have nearly the same meaning. Both words mean very big.
      level: 1
      ask: choices
    - question: Which word means nearly the same as "brave"?
      answer: Courageous
      wrong: [Cautious, Boastful]
      why: A courageous person faces danger even when afraid.
      level: 1
      ask: choices
    - question: Which word is a synonym of "weary"?
      answer: Tired
      wrong: [Careful, Worried]
      why: Weary means tired. Wary, without the e, means careful.
      level: 2
      ask: choices
    - question: Which word is closest in meaning to "reluctant"?
      answer: Unwilling
      wrong: [Unable, Unfriendly]
      why: A reluctant person does not want to do something.
      level: 3
      ask: choices
    - question: Which word means nearly the same as "fragile"?
      answer: Delicate
      wrong: [Scented, Valuable]
      why: Fragile things are delicate and break easily.
      level: 2
      ask: choices
    - question: Which word means nearly the same as "vanish"?
      answer: Disappear
      wrong: [Polish, Arrive]
      why: Something that vanishes goes suddenly out of sight.
      level: 1
      ask: choices
    - question: What is the opposite of "shallow"?
      answer: Deep
      wrong: [Wide, Low]
      accept: [profound]
      why: Shallow water has its bottom near the surface. Deep water goes a long way down.
      level: 1
    - question: What is the opposite of "ancient"?
      answer: Modern
      wrong: [Antique, Ruined]
      why: Ancient means very old, and modern means of the present time.
      level: 1
      ask: choices
    - question: Which word is an antonym of "generous"?
      answer: Selfish
      wrong: [Wealthy, Kind]
      why: Antonyms are opposites. A generous person shares, and a selfish one keeps things.
      level: 2
      ask: choices
    - question: What is the opposite of "scarce"?
      answer: Plentiful
      wrong: [Fearless, Uncommon]
      why: Scarce means in short supply, and plentiful means that there is a lot.
      level: 3
      ask: choices
    - question: What is the opposite of "maximum"?
      answer: Minimum
      wrong: [Medium, Majority]
      accept: [min, minimal, least]
      why: The maximum is the most, and the minimum is the least.
      level: 2
    - question: What is the opposite of "exterior"?
      answer: Interior
      wrong: [Inferior, External]
      accept: [inside, internal, inner]
      why: The exterior is the outside, and the interior is the inside.
      level: 3
    - question: Add a prefix to "possible" to make its opposite. Which word do you get?
      answer: Impossible
      wrong: [Unpossible, Dispossible]
      why: The prefix im- means not, as in impolite and impatient.
      level: 1
      ask: choices
    - question: Which of these is a complete sentence?
      answer: The owl hooted.
      wrong: [Under the old oak., When the owl flew.]
      why: A sentence needs a subject and a verb, and must make sense by itself.
      level: 2
      ask: choices
  geography:
    - question: Which continent is the largest?
      answer: Asia
      wrong: [Africa, North America]
      why: Asia covers nearly a third of all the land on Earth.
      level: 1
      ask: choices
    - question: On which continent is Kenya?
      answer: Africa
      wrong: [Asia, South America]
      accept: [East Africa, African]
      why: Kenya lies on the east coast of Africa.
      level: 1
    - question: Which continent is almost completely covered in ice?
      answer: Antarctica
      wrong: [Europe, North America]
      accept: [Antarctic]
      why: The ice on Antarctica is about two kilometres thick on average.
      level: 1
    - question: On which continent is Germany?
      answer: Europe
      wrong: [Asia, Africa]
      accept: [European, Central Europe, Western Europe]
      why: Germany lies near the middle of Europe and has nine neighbours.
      level: 1
    - question: On which continent is the Amazon rainforest?
      answer: South America
      wrong: [Africa, North America]
      why: The Amazon rainforest spreads across Brazil and several nearby countries.
      level: 1
      ask: choices
    - question: On which continent is Mexico?
      answer: North America
      wrong: [South America, Europe]
      why: Mexico shares North America with the United States, Canada and many smaller countries.
      level: 2
      ask: choices
    - question: In which country do kangaroos and koalas live in the wild?
      answer: Australia
      wrong: [New Zealand, South Africa]
      why: Australia has been cut off by sea for so long that many of its animals live nowhere else.
      level: 1
      ask: choices
    - question: Which mountains form part of the boundary between Europe and Asia?
      answer: The Urals
      wrong: [The Alps, The Pyrenees]
      why: The Ural Mountains run from north to south through Russia.
      level: 3
      ask: choices
    - question: Which country has land in both Europe and Asia?
      answer: Russia
      wrong: [Poland, Mongolia]
      why: Russia stretches from the Baltic Sea all the way to the far east of Asia.
      level: 3
      ask: choices
    - question: Which two continents are joined by a narrow strip of land at Panama?
      answer: North and South America
      wrong: [South America and Africa, North America and Asia]
      why: A canal cuts across this strip, saving ships a very long trip.
      level: 2
      ask: choices
    - question: Which mountain range runs down the west side of South America?
      answer: The Andes
      wrong: [The Rockies, The Alps]
      accept: [Andes Mountains, Andes range, Andes mountain range, Andean, Andean Mountains]
      why: The Andes run for about 7,000 kilometres and pass through seven countries.
      level: 2
    - question: Which ocean is the largest?
      answer: Pacific
      wrong: [Atlantic, Indian]
      accept: [Pacific Ocean]
      why: The Pacific covers more of the planet than all the land put together.
      level: 1
    - question: Which ocean lies between Britain and the United States?
      answer: Atlantic
      wrong: [Pacific, Southern]
      accept: [Atlantic Ocean, North Atlantic, North Atlantic Ocean]
      why: The Atlantic separates the Americas from Europe and Africa.
      level: 1
    - question: Which ocean surrounds the North Pole?
      answer: Arctic
      wrong: [Southern, Atlantic]
      accept: [Arctic Ocean, Arctic Sea]
      why: The Arctic is the smallest and shallowest of the oceans.
      level: 2
    - question: Which ocean surrounds Sri Lanka and the Maldives?
      answer: Indian
      wrong: [Pacific, Atlantic]
      accept: [Indian Ocean]
      why: The Indian Ocean lies between Africa, Asia and Australia.
      level: 2
    - question: About how much of Earth's surface is covered by oceans?
      answer: Seven tenths
      wrong: [Three tenths, Five tenths]
      why: Oceans cover about 71 parts in every 100, so Earth looks blue from space.
      level: 2
      ask: choices
    - question: Which sea lies between Europe and Africa?
      answer: Mediterranean
      wrong: [Caribbean, Baltic]
      accept: [Mediterranean Sea, Med]
      why: Its name comes from Latin words meaning in the middle of the land.
      level: 3
    - question: How is ocean water different from the water in most lakes?
      answer: It is much saltier
      wrong: [It is always warmer, It is safer to drink]
      why: Rivers wash tiny amounts of salt from rocks into the sea, where it builds up.
      level: 1
      ask: choices
    - question: What mainly causes the daily rise and fall of the tides?
      answer: The pull of the Moon
      wrong: [The force of the wind, The flow of rivers]
      why: The Moon's gravity tugs on the oceans as Earth turns.
      level: 3
      ask: choices
    - question: What is a long, very deep valley in the ocean floor called?
      answer: A trench
      wrong: [A basin, A gulf]
      why: The deepest, the Mariana Trench, goes down nearly 11 kilometres.
      level: 3
      ask: choices
    - question: What imaginary line circles Earth halfway between the poles?
      answer: Equator
      wrong: [Prime meridian, Arctic Circle]
      accept: [equator line, equatorial line]
      why: The equator is about 40,000 kilometres long.
      level: 1
    - question: What is the weather usually like in low-lying places on the equator?
      answer: Hot all year
      wrong: [Cold all year, Snowy in winter]
      why: The midday Sun is high in the sky there in every month.
      level: 1
      ask: choices
    - question: What is the name for a half of the globe, such as the northern or southern half?
      answer: Hemisphere
      wrong: [Semicircle, Time zone]
      accept: [northern hemisphere, southern hemisphere]
      why: Hemi means half, and a sphere is a ball.
      level: 2
    - question: Which of these countries does the equator pass through?
      answer: Indonesia
      wrong: [Morocco, Argentina]
      why: The equator crosses several Indonesian islands, including Sumatra and Borneo.
      level: 3
      ask: choices
    - question: Which lines on a globe show how far north or south a place is?
      answer: Lines of latitude
      wrong: [Lines of longitude, Time zone borders]
      why: Lines of latitude circle the globe from east to west, parallel to the equator.
      level: 3
      ask: choices
    - question: Which of these lines lies south of the equator?
      answer: Tropic of Capricorn
      wrong: [Tropic of Cancer, Arctic Circle]
      why: Capricorn marks the southern edge of the tropics, and Cancer the northern edge.
      level: 3
      ask: choices
    - question: What season is it in New Zealand when it is winter in Britain?
      answer: Summer
      wrong: [Winter, Spring]
      why: The northern and southern halves of the world have opposite seasons.
      level: 2
      ask: choices
    - question: Why are the poles so cold?
      answer: Sunlight hits them at a low angle
      wrong: [They are much farther from the Sun, Thick clouds always cover them]
      why: Slanting sunlight is spread over more ground, so it warms each part less.
      level: 2
      ask: choices
    - question: What is the cold, treeless land of the far north called?
      answer: Tundra
      wrong: [Savanna, Prairie]
      why: Below the surface, tundra soil stays frozen all year, so only low plants grow.
      level: 2
      ask: choices
    - question: Which of these animals lives wild in the far north of the world?
      answer: Polar bear
      wrong: [Emperor penguin, Snow leopard]
      why: Polar bears live in the far north and emperor penguins in the far south, so they never meet.
      level: 1
      ask: choices
    - question: What is unusual about midsummer at the South Pole?
      answer: The Sun never sets
      wrong: [The Sun never rises, All the snow melts]
      why: Each pole has about six months of daylight, then six months without the Sun.
      level: 3
      ask: choices
    - question: What is the imaginary line from pole to pole that Earth spins around called?
      answer: Axis
      wrong: [Orbit, Horizon]
      accept: [Earth's axis, axis of rotation, rotation axis, rotational axis, spin axis, polar axis]
      why: Earth turns once on its axis each day, giving us day and night.
      level: 3
    - question: You are standing exactly on the South Pole. In which direction is any step you take?
      answer: North
      wrong: [East, West]
      why: You are as far south as it is possible to be, so every way leads north.
      level: 3
      ask: choices
    - question: In which compass direction does the Sun rise?
      answer: East
      wrong: [West, North]
      accept: [E, in the east, eastern]
      why: Earth spins towards the east, so that is where the Sun first appears.
      level: 1
    - question: Which direction is at the bottom of most maps?
      answer: South
      wrong: [North, West]
      accept: [S, southern]
      why: Most maps put north at the top, which leaves south at the bottom.
      level: 1
    - question: You face north, then make a quarter turn to your left. Which compass direction do you face?
      answer: West
      wrong: [East, South]
      why: When you face north, west is on your left and east is on your right.
      level: 2
      ask: choices
    - question: On most maps, which compass point is towards the top right corner?
      answer: North-east
      wrong: [North-west, South-east]
      accept: [NE, northeast]
      why: The in-between points take their names from the two points on either side.
      level: 1
    - question: Which compass point is opposite north-west?
      answer: South-east
      wrong: [South-west, North-east]
      accept: [SE, southeast]
      why: 'Swap both parts: north becomes south, and west becomes east.'
      level: 2
    - question: What makes a compass needle swing to point the way?
      answer: Earth's magnetism
      wrong: [Earth's gravity, The Sun's heat]
      why: The needle is a small magnet, and Earth acts like a giant one.
      level: 2
      ask: choices
    - question: What is the star-shaped drawing that shows directions on a map called?
      answer: A compass rose
      wrong: [A pole star, A star chart]
      why: Its points look a little like the petals of a flower.
      level: 2
      ask: choices
    - question: Which part of a map explains what its symbols mean?
      answer: Key
      wrong: [Scale, Title]
      accept: [legend, map key, map legend]
      why: The key, also called the legend, lists each symbol beside its meaning.
      level: 1
    - question: On a map, 1 cm stands for 5 km. Two towns are 4 cm apart on it. How many km apart are they really?
      answer: 20
      wrong: [9, 45]
      why: Each centimetre stands for 5 km, and 4 times 5 is 20.
      level: 2
      ask: choices
    - question: What do we call a book of maps?
      answer: Atlas
      wrong: [Globe, Thesaurus]
      accept: [world atlas, road atlas]
      why: The mapmaker Mercator used the name Atlas for his book of maps in 1595.
      level: 1
    - question: What do we call a piece of land with water all around it?
      answer: Island
      wrong: [Bay, Cape]
      accept: [isle, islet]
      why: Islands range from tiny rocks to huge lands such as Greenland.
      level: 1
    - question: What do we call land that juts out into the sea, with water on three sides?
      answer: A peninsula
      wrong: [A plateau, An estuary]
      why: Peninsula comes from Latin words meaning almost an island.
      level: 2
      ask: choices
    - question: What is the low land between two hills or mountains called?
      answer: A valley
      wrong: [A summit, A ridge]
      why: Many valleys were carved by the rivers that run through them.
      level: 1
      ask: choices
    - question: What do we call any large region that gets almost no rain or snow?
      answer: A desert
      wrong: [A swamp, A prairie]
      why: Deserts can be hot or cold. What they share is being very dry.
      level: 1
      ask: choices
    - question: What is a large area of high, flat land called?
      answer: Plateau
      wrong: [Plain, Canyon]
      why: A plateau is raised and level like a table, so it is also called a tableland.
      level: 3
      ask: choices
    - question: What fan-shaped landform builds up where a river drops its mud at the sea?
      answer: Delta
      wrong: [Gorge, Fjord]
      accept: [river delta]
      why: The river slows as it meets the sea, and its mud piles up into new land.
      level: 3
    - question: What is a huge, slow-moving river of ice called?
      answer: Glacier
      wrong: [Iceberg, Avalanche]
      why: Glaciers form where snow piles up for many years and is pressed into ice.
      level: 2
      ask: choices
    - question: What is the place where a river begins called?
      answer: Its source
      wrong: [Its mouth, Its base]
      why: A river flows downhill from its source and ends at its mouth.
      level: 2
      ask: choices
    - question: What is a smaller river that flows into a bigger one called?
      answer: Tributary
      wrong: [Meander, Estuary]
      why: Each tributary adds its water to the main river.
      level: 3
      ask: choices
    - question: What is a hill of sand piled up by the wind called?
      answer: Dune
      wrong: [Cliff, Reef]
      accept: [sand dune]
      why: Dunes creep along as the wind blows sand over their tops.
      level: 1
    - question: What is a green spot with water in the middle of dry, sandy country called?
      answer: An oasis
      wrong: [A lagoon, A mirage]
      why: At an oasis, underground water reaches the surface and plants can grow.
      level: 2
      ask: choices
    - question: What is a narrow strip of water that joins two seas called?
      answer: A strait
      wrong: [An isthmus, A gulf]
      why: A strait is a narrow strip of water, while an isthmus is a narrow strip of land.
      level: 3
      ask: choices
    - question: What is an archipelago?
      answer: A group of islands
      wrong: [A natural rock arch, A ring of mountains]
      why: The Philippines is an archipelago of more than 7,000 islands.
      level: 3
      ask: choices
    - question: Which mountain is the highest above sea level?
      answer: Mount Everest
      wrong: [Mount Kilimanjaro, Mont Blanc]
      accept: [Everest, Mt Everest, Sagarmatha, Chomolungma, Qomolangma]
      why: Everest, in the Himalayas, rises nearly 9 kilometres above the sea.
      level: 1
    - question: Which is the largest hot desert in the world?
      answer: Sahara
      wrong: [Kalahari, Mojave]
      accept: [Sahara Desert]
      why: The Sahara is nearly as big as the whole United States.
      level: 2
    - question: Which river flows past the pyramids of Egypt?
      answer: The Nile
      wrong: [The Congo, The Ganges]
      accept: [River Nile, Nile River]
      why: The Nile's yearly floods watered the farms of ancient Egypt.
      level: 1
    - question: What is the capital of France?
      answer: Paris
      wrong: [Lyon, Marseille]
      why: Paris stands on the River Seine and is home to the Eiffel Tower.
      level: 1
    - question: What is the capital of Italy?
      answer: Rome
      wrong: [Milan, Venice]
      accept: [Roma]
      why: Rome was once the centre of the Roman Empire.
      level: 1
    - question: What is the capital of Japan?
      answer: Tokyo
      wrong: [Osaka, Seoul]
      why: Tokyo means eastern capital.
      level: 1
    - question: What is the capital of Spain?
      answer: Madrid
      wrong: [Barcelona, Seville]
      why: Madrid lies almost exactly in the middle of Spain.
      level: 1
    - question: Which city is the capital of the United Kingdom?
      answer: London
      wrong: [Edinburgh, Manchester]
      why: The UK Parliament meets in London, beside the River Thames.
      level: 1
    - question: Which city is the capital of the United States?
      answer: Washington, D.C.
      wrong: [New York City, Los Angeles]
      why: The city is named after George Washington, the first US president.
      level: 1
      ask: choices
    - question: What is the capital of China?
      answer: Beijing
      wrong: [Shanghai, Hong Kong]
      accept: [Peking]
      why: Beijing means northern capital. China's emperors lived in its Forbidden City.
      level: 2
    - question: Which of these cities is the capital of Canada?
      answer: Ottawa
      wrong: [Toronto, Vancouver]
      why: Toronto is bigger, but Canada's parliament meets in Ottawa.
      level: 3
      ask: choices
    - question: Which of these cities is the capital of Australia?
      answer: Canberra
      wrong: [Sydney, Melbourne]
      why: Canberra was built as the capital because Sydney and Melbourne were rivals.
      level: 3
      ask: choices
    - question: Athens is the capital of which country?
      answer: Greece
      wrong: [Cyprus, Bulgaria]
      why: Athens is famous for the Parthenon, a temple built by the ancient Greeks.
      level: 2
      ask: choices
    - question: Which of these cities is the capital of India?
      answer: New Delhi
      wrong: [Mumbai, Bengaluru]
      why: India's parliament meets in New Delhi, in the north of the country.
      level: 2
      ask: choices
    - question: Which of these countries has Lisbon as its capital?
      answer: Portugal
      wrong: [Belgium, Hungary]
      why: Lisbon is a port where the River Tagus meets the sea.
      level: 2
      ask: choices
    - question: Which of these countries has Lima as its capital?
      answer: Peru
      wrong: [Chile, Colombia]
      why: Lima lies on the coast of Peru, the homeland of the Incas.
      level: 2
      ask: choices
    - question: Which of these cities is the capital of Ireland?
      answer: Dublin
      wrong: [Belfast, Cardiff]
      why: Dublin stands on the River Liffey, on Ireland's east coast.
      level: 1
      ask: choices
    - question: What usually makes a city a country's capital?
      answer: The government is based there
      wrong: [The most people live there, It is the country's oldest city]
      why: A capital is where a country is run from. It need not be the biggest city.
      level: 2
      ask: choices
general:
  nature:
    - question: What is the tallest animal on Earth?
      answer: Giraffe
      wrong: [Elephant, Ostrich]
      why: Its long neck has just seven bones, the same number as yours.
      level: 1
    - question: What does a tadpole grow into?
      answer: Frog
      wrong: [Fish, Lizard]
      accept: [toad, newt, frog or toad]
      why: A tadpole grows its back legs first, and then absorbs its tail.
      level: 1
    - question: How many legs does a spider have?
      answer: 8
      wrong: [6, 10]
      why: "Insects have six legs, so spiders are not insects: they are arachnids."
      level: 1
    - question: What is a baby kangaroo called?
      answer: Joey
      wrong: [Cub, Calf]
      why: A newborn joey is about the size of a jelly bean.
      level: 1
    - question: Which plant makes up nearly all of a giant panda's diet?
      answer: Bamboo
      wrong: [Eucalyptus, Seaweed]
      accept: [bamboo shoots, bamboo leaves]
      why: Bamboo is poor food, so pandas spend about half of each day eating.
      level: 1
    - question: Which land animal is the fastest sprinter?
      answer: Cheetah
      wrong: [Leopard, Horse]
      why: A cheetah reaches motorway speed, but tires in under a minute.
      level: 1
    - question: Which tree grows from an acorn?
      answer: Oak
      wrong: [Ash, Maple]
      accept: [oak tree]
      why: Jays and squirrels plant oaks by burying acorns and forgetting them.
      level: 1
    - question: What is the biggest animal alive?
      answer: Blue whale
      wrong: [Whale shark, African elephant]
      accept: [whale]
      why: A blue whale can weigh as much as 25 elephants.
      level: 1
    - question: Which lizard is famous for changing colour?
      answer: Chameleon
      wrong: [Gecko, Iguana]
      why: It changes colour mostly to signal its mood or to warm up.
      level: 1
    - question: What is the long hair around a male lion's head called?
      answer: Mane
      wrong: [Fleece, Crest]
      why: A lion's mane usually grows darker as he gets older.
      level: 1
    - question: What is a baby sheep called?
      answer: Lamb
      wrong: [Kid, Foal]
      why: A lamb can stand up within about half an hour of its birth.
      level: 1
    - question: Which animal builds dams by gnawing down trees?
      answer: Beaver
      wrong: [Otter, Badger]
      why: A beaver's teeth are orange because iron strengthens them.
      level: 1
    - question: Which pink bird often stands on one leg?
      answer: Flamingo
      wrong: [Pelican, Heron]
      why: Flamingos hatch grey. Their food turns them pink.
      level: 1
    - question: What is the biggest bird alive?
      answer: Ostrich
      wrong: [Emu, Albatross]
      why: One ostrich egg weighs about as much as two dozen hen's eggs.
      level: 1
    - question: What are an elephant's two longest teeth called?
      answer: Tusks
      wrong: [Fangs, Horns]
      why: Elephants favour one tusk, just as you favour one hand.
      level: 1
    - question: What is a group of wolves called?
      answer: Pack
      wrong: [Herd, Flock]
      accept: [wolf pack]
      why: "Most packs are one family: two parents and their young."
      level: 1
    - question: Which black and white animal sprays a terrible smell at its enemies?
      answer: Skunk
      wrong: [Badger, Raccoon]
      why: A skunk stamps its feet as a warning before it sprays.
      level: 1
    - question: What do we call an animal's long winter sleep?
      answer: Hibernation
      wrong: [Migration, Incubation]
      accept: [hibernate, hibernating]
      why: The heart slows and the body cools, to save energy.
      level: 1
    - question: Which bird fans out a huge tail covered in eye spots?
      answer: Peacock
      wrong: [Turkey, Pheasant]
      accept: [peafowl]
      why: Only the male has the fan. The female is called a peahen.
      level: 1
    - question: What do we call the bee that lays the eggs in a hive?
      answer: Queen
      wrong: [Worker, Drone]
      accept: [queen bee]
      why: In summer she can lay more than a thousand eggs a day.
      level: 1
    - question: Which flying mammal sleeps hanging upside down?
      answer: Bat
      wrong: [Owl, Sloth]
      accept: [fruit bat]
      why: A bat's wing is skin stretched between very long fingers.
      level: 1
    - question: Which spiny desert plant stores water in its thick stem?
      answer: Cactus
      wrong: [Thistle, Holly]
      accept: [cacti]
      why: Its spines are really leaves, shrunk to save water.
      level: 1
    - question: What is a baby goat called?
      answer: Kid
      wrong: [Cub, Calf]
      why: The word meant a young goat long before it meant a child.
      level: 1
    - question: Which sea creature has eight arms and no bones?
      answer: Octopus
      wrong: [Starfish, Lobster]
      accept: [squid]
      why: An octopus also has three hearts and blue blood.
      level: 1
    - question: What do we call animals that are awake at night and sleep by day?
      answer: Nocturnal
      wrong: [Diurnal, Dormant]
      accept: [nocturnal animals]
      why: Many have big eyes, to gather what little light there is.
      level: 1
    - question: Which gem can grow inside an oyster?
      answer: Pearl
      wrong: [Opal, Ruby]
      why: The oyster coats an irritant in layer after layer of shiny shell.
      level: 1
    - question: What is a baby horse called?
      answer: Foal
      wrong: [Fawn, Pony]
      accept: [colt, filly]
      why: A pony is not a baby. It is a small kind of horse.
      level: 1
    - question: What is the biggest kind of ape?
      answer: Gorilla
      wrong: [Orangutan, Chimpanzee]
      accept: [silverback, eastern gorilla]
      why: For all their strength, gorillas eat mostly leaves and stems.
      level: 1
    - question: What is a camel's hump mostly made of?
      answer: Fat
      wrong: [Water, Muscle]
      why: The hump is a food store, and droops when it is used up.
      level: 2
    - question: What is a group of lions called?
      answer: Pride
      wrong: [Troop, Pack]
      why: The females of a pride are usually related, and hunt together.
      level: 2
    - question: Which tree's leaves do koalas eat?
      answer: Eucalyptus
      wrong: [Acacia, Bamboo]
      accept: [gum, gum tree, eucalyptus leaves, gum leaves]
      why: The leaves give so little energy that koalas sleep up to 20 hours a day.
      level: 2
    - question: Lemurs are native to which large island?
      answer: Madagascar
      wrong: [Borneo, Sri Lanka]
      why: Cut off by the sea, they evolved into about a hundred species.
      level: 2
    - question: What is a baby swan called?
      answer: Cygnet
      wrong: [Gosling, Squab]
      why: Cygnets sometimes ride on a parent's back.
      level: 2
    - question: What is the largest living lizard?
      answer: Komodo dragon
      wrong: [Green iguana, Gila monster]
      accept: [komodo]
      why: It lives on a few Indonesian islands, and can be three metres long.
      level: 2
    - question: Which whale has one long, spiral tusk?
      answer: Narwhal
      wrong: [Beluga, Orca]
      why: Its tusks were once sold as unicorn horns.
      level: 2
    - question: Which egg-laying mammal has a bill like a duck's?
      answer: Platypus
      wrong: [Echidna, Wombat]
      accept: [duck-billed platypus]
      why: Its bill senses the tiny electric signals of its prey.
      level: 2
    - question: Which tiny bird can hover and fly backwards?
      answer: Hummingbird
      wrong: [Kingfisher, Swallow]
      why: Some beat their wings more than 50 times a second.
      level: 2
    - question: What is the largest fish?
      answer: Whale shark
      wrong: [Great white shark, Manta ray]
      why: It is as long as a bus, but eats mainly plankton.
      level: 2
    - question: What colour is a polar bear's skin?
      answer: Black
      wrong: [White, Pink]
      why: Its hairs are clear, and look white because they scatter light.
      level: 2
    - question: Which flightless bird gives New Zealanders their nickname?
      answer: Kiwi
      wrong: [Emu, Dodo]
      why: A kiwi's nostrils are at the very tip of its beak.
      level: 2
    - question: What do we call mammals that carry their young in a pouch?
      answer: Marsupials
      wrong: [Primates, Rodents]
      why: Most live in Australia, but opossums live in the Americas.
      level: 2
    - question: What is the largest rodent?
      answer: Capybara
      wrong: [Beaver, Porcupine]
      why: This South American swimmer is a cousin of the guinea pig.
      level: 2
    - question: Which bird is the fastest when it dives?
      answer: Peregrine falcon
      wrong: [Golden eagle, Common swift]
      accept: [peregrine, falcon]
      why: It can pass 300 km an hour as it drops on its prey.
      level: 2
    - question: What is a group of crows traditionally called?
      answer: Murder
      wrong: [Parliament, Gaggle]
      why: Owls make a parliament, and geese a gaggle.
      level: 2
    - question: In which fish does the father carry the eggs in a pouch and give birth?
      answer: Seahorse
      wrong: [Clownfish, Stingray]
      accept: [pipefish]
      why: One father can release hundreds of babies at a time.
      level: 2
    - question: What is a female fox called?
      answer: Vixen
      wrong: [Doe, Sow]
      why: The male is a dog fox, and the young are cubs or kits.
      level: 2
    - question: What is a shark's skeleton made of?
      answer: Cartilage
      wrong: [Bone, Keratin]
      accept: [gristle]
      why: It is the same bendy stuff that shapes your ears.
      level: 2
    - question: A mule's mother is a horse. What is its father?
      answer: Donkey
      wrong: [Zebra, Pony]
      accept: [ass, jackass]
      why: Mules are strong and sure-footed, but can almost never breed.
      level: 2
    - question: What is the largest species of penguin?
      answer: Emperor
      wrong: [King, Gentoo]
      accept: [emperor penguin]
      why: The father keeps the egg warm on his feet for two winter months.
      level: 2
    - question: Which insect spreads malaria?
      answer: Mosquito
      wrong: [Tsetse fly, Flea]
      accept: [anopheles]
      why: Only the females bite. They need blood to make their eggs.
      level: 2
    - question: What is the case in which a caterpillar becomes a butterfly called?
      answer: Chrysalis
      wrong: [Larva, Thorax]
      accept: [pupa, cocoon]
      why: Strictly, a cocoon is the silk wrapping that many moths spin.
      level: 2
    - question: What is the largest species of cat?
      answer: Tiger
      wrong: [Lion, Jaguar]
      accept: [siberian tiger, bengal tiger]
      why: A tiger's skin is striped, as well as its fur.
      level: 2
    - question: On which island did the dodo live?
      answer: Mauritius
      wrong: [Madagascar, Tasmania]
      why: This giant flightless pigeon died out in the 1600s.
      level: 2
    - question: What can you count in a tree stump to find the tree's age?
      answer: Rings
      wrong: [Roots, Knots]
      accept: [tree rings, growth rings, circles]
      why: A wide ring shows a good year for growing.
      level: 2
    - question: Mushrooms belong to which kingdom of living things?
      answer: Fungi
      wrong: [Plants, Protists]
      accept: [fungus]
      why: Fungi are closer relatives of animals than of plants.
      level: 2
    - question: Which bird of Europe lays its eggs in other birds' nests and is named for its call?
      answer: Cuckoo
      wrong: [Chiffchaff, Curlew]
      accept: [common cuckoo]
      why: The chick pushes the other eggs out and gets all the food.
      level: 2
    - question: Which Australian animal leaves cube-shaped droppings?
      answer: Wombat
      wrong: [Quokka, Dingo]
      why: The corners are shaped by stiff and stretchy parts of its gut.
      level: 3
    - question: What protein is a rhino's horn made of?
      answer: Keratin
      wrong: [Collagen, Chitin]
      why: Your hair and fingernails are made of the same thing.
      level: 3
    - question: Which Mexican salamander keeps its frilly gills for life?
      answer: Axolotl
      wrong: [Olm, Hellbender]
      why: It can regrow lost legs, and even parts of its heart.
      level: 3
    - question: What is the giraffe's closest living relative?
      answer: Okapi
      wrong: [Camel, Zebra]
      why: It lives in the Congo's forests, and has striped legs.
      level: 3
    - question: Which bird migrates from one polar region to the other and back each year?
      answer: Arctic tern
      wrong: [Snow goose, Arctic loon]
      accept: [tern]
      why: It enjoys two summers a year.
      level: 3
    - question: Which mammal is covered in overlapping scales?
      answer: Pangolin
      wrong: [Aardvark, Porcupine]
      accept: [scaly anteater]
      why: Its name comes from a Malay word for one that rolls up.
      level: 3
      ask: choices
    - question: Which tree's leaves do farmed silkworms eat?
      answer: Mulberry
      wrong: [Willow, Cherry]
      accept: [white mulberry]
      why: One cocoon unwinds into a thread hundreds of metres long.
      level: 3
    - question: What does an entomologist study?
      answer: Insects
      wrong: [Words, Birds]
      accept: [bugs]
      why: An etymologist, with no n, studies where words come from.
      level: 3
    - question: What is a young hare called?
      answer: Leveret
      wrong: [Kitten, Elver]
      why: Unlike rabbits, hares are born furry, with their eyes open.
      level: 3
    - question: Which species of tree grows the tallest?
      answer: Coast redwood
      wrong: [Douglas fir, Giant baobab]
      accept: [redwood, california redwood]
      why: The tallest, in California, are more than 115 metres high.
      level: 3
    - question: With which part of its body does a butterfly taste a leaf?
      answer: Feet
      wrong: [Wings, Eyes]
      accept: [foot, legs]
      why: A female tastes a plant to see if her caterpillars can eat it.
      level: 3
    - question: What is a badger's burrow called?
      answer: Sett
      wrong: [Holt, Drey]
      accept: [set]
      why: An otter lives in a holt, and a squirrel in a drey.
      level: 3
    - question: A lichen is a partnership between algae and what?
      answer: Fungus
      wrong: [Moss, Fern]
      accept: [fungi]
      why: The algae make food, and the fungus gives shelter.
      level: 3
    - question: In which sea do European eels breed?
      answer: Sargasso
      wrong: [Baltic, Adriatic]
      accept: [sargasso sea]
      why: The young drift thousands of kilometres across the Atlantic.
      level: 3
  science-and-space:
    - question: Which planet is known as the Red Planet?
      answer: Mars
      wrong: [Venus, Jupiter]
      why: Its dust is red because it is rusty.
      level: 1
    - question: Which planet has the biggest, brightest rings?
      answer: Saturn
      wrong: [Neptune, Jupiter]
      why: The rings are countless lumps of ice.
      level: 1
    - question: What is the biggest planet in our solar system?
      answer: Jupiter
      wrong: [Saturn, Uranus]
      why: More than a thousand Earths would fit inside it.
      level: 1
    - question: Which star is nearest to Earth?
      answer: The Sun
      wrong: [Sirius, Polaris]
      why: Its light takes about eight minutes to reach us.
      level: 1
    - question: Which force makes a dropped apple fall?
      answer: Gravity
      wrong: [Friction, Magnetism]
      accept: [gravitation, weight]
      why: The same force keeps the Moon going around Earth.
      level: 1
    - question: How many planets are in our solar system?
      answer: 8
      wrong: [9, 7]
      accept: [eight planets]
      why: Pluto has been classed as a dwarf planet since 2006.
      level: 1
    - question: What colour do blue and yellow paint make?
      answer: Green
      wrong: [Purple, Orange]
      why: Green is the light that both paints reflect.
      level: 1
    - question: Which gas in the air do our bodies need to stay alive?
      answer: Oxygen
      wrong: [Nitrogen, Helium]
      accept: [o2]
      why: Plants and algae make the oxygen that we breathe.
      level: 1
    - question: Which planet is closest to the Sun?
      answer: Mercury
      wrong: [Venus, Mars]
      why: A year there lasts only 88 Earth days.
      level: 1
    - question: Which bony case protects your brain?
      answer: Skull
      wrong: [Spine, Pelvis]
      accept: [cranium]
      why: A baby's skull has soft gaps, which close as it grows.
      level: 1
    - question: Which organs fill with air when you breathe in?
      answer: Lungs
      wrong: [Kidneys, Tonsils]
      why: The left one is smaller, to leave room for the heart.
      level: 1
    - question: What colour is on the outer edge of a rainbow?
      answer: Red
      wrong: [Violet, Yellow]
      why: Raindrops bend red light least, and violet most.
      level: 1
    - question: Which instrument do astronomers look through to see far into space?
      answer: Telescope
      wrong: [Microscope, Periscope]
      why: Galileo used one to find four moons of Jupiter in 1610.
      level: 1
    - question: How many days are in a leap year?
      answer: 366
      wrong: [365, 364]
      why: The extra day keeps the calendar in step with the seasons.
      level: 1
    - question: Which gas is put in party balloons to make them float?
      answer: Helium
      wrong: [Oxygen, Nitrogen]
      why: Helium was found in the Sun before it was found on Earth.
      level: 1
    - question: What is our galaxy called?
      answer: Milky Way
      wrong: [Andromeda, Orion]
      accept: [milky way galaxy]
      why: It holds at least a hundred billion stars.
      level: 1
    - question: Which kind of picture lets a doctor see a broken bone?
      answer: X-ray
      wrong: [Sonar, Laser]
      accept: [radiograph, x-ray picture]
      why: Bone blocks the rays more than flesh does, so it shows up white.
      level: 1
    - question: What is the sound that follows lightning called?
      answer: Thunder
      wrong: [Echo, Hail]
      accept: [thunderclap]
      why: "Count the gap: three seconds is about one kilometre."
      level: 1
    - question: At how many degrees Celsius does water freeze?
      answer: 0
      wrong: [10, 32]
      accept: [zero degrees, 0 degrees, 0c]
      why: Salt makes water freeze at a lower temperature.
      level: 1
    - question: How many sides does a hexagon have?
      answer: 6
      wrong: [5, 8]
      why: Bees build hexagons, which fit together with little wax.
      level: 1
    - question: Which of these will a magnet pick up?
      answer: A steel pin
      wrong: [A gold ring, A glass bead]
      why: Magnets pull on iron, and steel is mostly iron.
      level: 1
      ask: choices
    - question: Which joint bends in the middle of your arm?
      answer: Elbow
      wrong: [Wrist, Ankle]
      why: Its funny bone is really a nerve.
      level: 1
    - question: About how long does Earth take to go once around the Sun?
      answer: A year
      wrong: [A day, A month]
      accept: [one year, 1 year, 365 days, 12 months, 365.25 days]
      why: It takes a day to spin once, and a year to go around.
      level: 1
    - question: What are the round hollows on the Moon called?
      answer: Craters
      wrong: [Canyons, Geysers]
      why: With no wind or rain, they last for billions of years.
      level: 1
    - question: Which dinosaur had three horns and a bony frill?
      answer: Triceratops
      wrong: [Stegosaurus, Diplodocus]
      why: Its name means three-horned face.
      level: 1
    - question: What colour do red and white paint make?
      answer: Pink
      wrong: [Orange, Purple]
      accept: [light red]
      why: A colour mixed with white is called a tint.
      level: 1
    - question: What are clouds mostly made of?
      answer: Water
      wrong: [Smoke, Dust]
      accept: [water droplets, droplets, water drops, ice]
      why: Each droplet is so small that rising air holds it up.
      level: 1
      ask: choices
    - question: How many minutes are in an hour?
      answer: 60
      wrong: [100, 24]
      why: We get our counting in sixties from ancient Babylon.
      level: 1
    - question: Which planet in our solar system is the hottest?
      answer: Venus
      wrong: [Mercury, Mars]
      why: Its thick air traps heat, so it beats even Mercury.
      level: 2
    - question: What is the hardest natural mineral?
      answer: Diamond
      wrong: [Quartz, Topaz]
      why: It is pure carbon, like the graphite in a pencil.
      level: 2
    - question: Which metal is liquid at room temperature?
      answer: Mercury
      wrong: [Lead, Sodium]
      accept: [quicksilver]
      why: It stays liquid down to about minus 39 degrees Celsius.
      level: 2
    - question: Which gas makes up most of the air?
      answer: Nitrogen
      wrong: [Oxygen, Carbon dioxide]
      why: Air is about 78% nitrogen and 21% oxygen.
      level: 2
    - question: What is the largest organ of the human body?
      answer: Skin
      wrong: [Liver, Brain]
      why: Its outer layer is replaced about once a month.
      level: 2
    - question: How many bones does a typical adult have?
      answer: 206
      wrong: [156, 306]
      why: Babies have more, and some join up as they grow.
      level: 2
    - question: Which element has the symbol Au?
      answer: Gold
      wrong: [Silver, Aluminium]
      why: Au is short for aurum, the Latin name.
      level: 2
    - question: Which is the longest bone in your body?
      answer: Femur
      wrong: [Tibia, Humerus]
      accept: [thigh bone, thigh]
      why: The thigh bone is about a quarter of your height.
      level: 2
    - question: Which green substance in leaves captures sunlight?
      answer: Chlorophyll
      wrong: [Cellulose, Carotene]
      why: When it fades in autumn, yellows and oranges show through.
      level: 2
    - question: What is the lightest element?
      answer: Hydrogen
      wrong: [Helium, Lithium]
      why: It is also the commonest element in the universe.
      level: 2
    - question: Which scientist came up with the theory of relativity?
      answer: Albert Einstein
      wrong: [Isaac Newton, Stephen Hawking]
      accept: [einstein]
      why: Satellite navigation must allow for it, or it would drift.
      level: 2
    - question: Which planet is farthest from the Sun?
      answer: Neptune
      wrong: [Uranus, Saturn]
      why: It takes about 165 years to go around once.
      level: 2
    - question: What is the centre of an atom called?
      answer: Nucleus
      wrong: [Electron, Molecule]
      why: It holds nearly all of the atom's mass.
      level: 2
    - question: Which molecule, shaped like a twisted ladder, carries your genes?
      answer: DNA
      wrong: [ATP, Insulin]
      accept: [deoxyribonucleic acid]
      why: Stretched out, the DNA in one cell is about two metres long.
      level: 2
    - question: Who wrote On the Origin of Species?
      answer: Charles Darwin
      wrong: [Gregor Mendel, Carl Linnaeus]
      accept: [darwin]
      why: He gathered evidence for over 20 years before he published it.
      level: 2
    - question: Which medicine did Alexander Fleming discover in mould?
      answer: Penicillin
      wrong: [Aspirin, Insulin]
      why: He noticed that bacteria would not grow near the mould.
      level: 2
    - question: What unit is used for how loud a sound is?
      answer: Decibel
      wrong: [Hertz, Watt]
      accept: [db]
      why: It is named after Alexander Graham Bell.
      level: 2
    - question: What is the hard outer layer of a tooth called?
      answer: Enamel
      wrong: [Dentine, Plaque]
      why: It is the hardest stuff in your body, but cannot grow back.
      level: 2
    - question: What comes between Earth and the Sun in a solar eclipse?
      answer: The Moon
      wrong: [Venus, Mars]
      why: It is about 400 times smaller than the Sun, and 400 times nearer.
      level: 2
    - question: Which gas makes the bubbles in fizzy drinks?
      answer: Carbon dioxide
      wrong: [Oxygen, Carbon monoxide]
      accept: [co2]
      why: It is dissolved under pressure, and escapes when you open the lid.
      level: 2
    - question: Which metal in your blood helps it to carry oxygen?
      answer: Iron
      wrong: [Zinc, Copper]
      why: Iron is part of haemoglobin, which makes blood red.
      level: 2
    - question: Which vitamin does your skin make in sunshine?
      answer: Vitamin D
      wrong: [Vitamin C, Vitamin A]
      accept: [d]
      why: It helps your body to take in calcium for your bones.
      level: 2
    - question: What is the main raw material of glass?
      answer: Sand
      wrong: [Clay, Chalk]
      accept: [silica, quartz]
      why: It is melted with soda and lime in a furnace.
      level: 2
    - question: Which ball of ice and dust grows a glowing tail near the Sun?
      answer: Comet
      wrong: [Asteroid, Meteor]
      why: The tail points away from the Sun, whichever way the comet moves.
      level: 2
    - question: What is the pH of pure water?
      answer: 7
      wrong: [0, 14]
      why: Below 7 is acid, and above 7 is alkaline.
      level: 2
    - question: How many chambers does a human heart have?
      answer: 4
      wrong: [2, 3]
      why: Two take blood in, and two pump it out.
      level: 2
    - question: Who won Nobel Prizes in both physics and chemistry?
      answer: Marie Curie
      wrong: [Niels Bohr, Ernest Rutherford]
      accept: [curie, madame curie]
      why: She named polonium after Poland, where she was born.
      level: 2
    - question: Which pair of organs filters your blood to make urine?
      answer: Kidneys
      wrong: [Lungs, Adrenals]
      why: They filter all of your blood many times a day.
      level: 2
    - question: In which part of the body is the smallest bone?
      answer: Ear
      wrong: [Toe, Nose]
      accept: [middle ear]
      why: The stapes, or stirrup, is about three millimetres long.
      level: 3
    - question: Which element has the symbol W?
      answer: Tungsten
      wrong: [Tin, Titanium]
      accept: [wolfram]
      why: The W comes from its other name, wolfram.
      level: 3
    - question: What is the brightest star in the night sky?
      answer: Sirius
      wrong: [Polaris, Vega]
      accept: [dog star]
      why: The Pole Star is only about the fiftieth brightest.
      level: 3
    - question: Which planet spins tipped over on its side?
      answer: Uranus
      wrong: [Neptune, Saturn]
      why: Each of its poles gets about 42 years of daylight at a stretch.
      level: 3
    - question: What is Saturn's largest moon?
      answer: Titan
      wrong: [Europa, Triton]
      why: It has lakes and rain of liquid methane.
      level: 3
    - question: Which Russian chemist drew up the periodic table in 1869?
      answer: Mendeleev
      wrong: [Pavlov, Lomonosov]
      accept: [dmitri mendeleev, mendeleyev]
      why: He left gaps for elements that were found later.
      level: 3
    - question: At what temperature do Celsius and Fahrenheit show the same number?
      answer: -40
      wrong: [-32, 0]
      accept: [minus 40, minus forty]
      why: The two scales rise at different rates, so they cross just once.
      level: 3
    - question: Which organ makes insulin?
      answer: Pancreas
      wrong: [Liver, Spleen]
      why: Insulin tells cells to take sugar from the blood.
      level: 3
    - question: Bronze is traditionally made from copper and which other metal?
      answer: Tin
      wrong: [Zinc, Iron]
      why: Copper with zinc makes brass.
      level: 3
    - question: What is the commonest metal in Earth's crust?
      answer: Aluminium
      wrong: [Iron, Calcium]
      accept: [aluminum]
      why: It was once so hard to extract that it was a precious metal.
      level: 3
    - question: What is it called when a solid turns straight into a gas?
      answer: Sublimation
      wrong: [Evaporation, Condensation]
      accept: [subliming, sublime, sublimate]
      why: Dry ice does this, which is why it leaves no puddle.
      level: 3
    - question: Which effect makes a siren drop in pitch as it passes you?
      answer: Doppler
      wrong: [Coriolis, Venturi]
      accept: [doppler effect, doppler shift]
      why: The waves are bunched up in front and stretched out behind.
      level: 3
    - question: On which planet is the giant volcano Olympus Mons?
      answer: Mars
      wrong: [Venus, Earth]
      why: It is about two and a half times as high as Everest.
      level: 3
    - question: Which plants did Gregor Mendel breed to find the laws of heredity?
      answer: Peas
      wrong: [Roses, Beans]
      accept: [pea plants]
      why: He grew thousands of them in his monastery's garden.
      level: 3
  places:
    - question: In which city is the Eiffel Tower?
      answer: Paris
      wrong: [Rome, Brussels]
      why: It was built for a fair in 1889, and meant to stand for 20 years.
      level: 1
    - question: Which country is shaped like a boot?
      answer: Italy
      wrong: [Spain, Greece]
      why: Its toe seems to be kicking the island of Sicily.
      level: 1
    - question: In which country is the Great Wall?
      answer: China
      wrong: [Japan, India]
      why: It is really many walls, built over about 2,000 years.
      level: 1
    - question: In which city does the Statue of Liberty stand?
      answer: New York
      wrong: [Washington, Los Angeles]
      accept: [new york city, nyc]
      why: It was a gift from France, and its copper has turned green.
      level: 1
    - question: Which country has a red maple leaf on its flag?
      answer: Canada
      wrong: [Norway, Austria]
      why: The flag was first flown in 1965.
      level: 1
    - question: Where does Big Ben chime beside the River Thames?
      answer: London
      wrong: [Windsor, Oxford]
      accept: [westminster]
      why: Strictly, Big Ben is the bell and not the tower.
      level: 1
    - question: In which country is the Great Sphinx?
      answer: Egypt
      wrong: [Mexico, Greece]
      why: It has a lion's body, and was carved from the bedrock.
      level: 1
    - question: In which country is the Taj Mahal?
      answer: India
      wrong: [Iran, Turkey]
      why: An emperor built it as a tomb for his wife.
      level: 1
    - question: Which country's flag is a red circle on white?
      answer: Japan
      wrong: [China, Vietnam]
      why: The circle stands for the Sun.
      level: 1
    - question: Which Scottish loch is said to hide a monster?
      answer: Loch Ness
      wrong: [Loch Lomond, Loch Tay]
      accept: [ness]
      why: It holds more water than all the lakes of England and Wales.
      level: 1
    - question: Which Italian city has a famous leaning tower?
      answer: Pisa
      wrong: [Milan, Naples]
      why: It began to lean on soft ground while it was being built.
      level: 1
    - question: Which Australian city has an opera house with roofs like sails?
      answer: Sydney
      wrong: [Melbourne, Perth]
      why: Its roofs are covered in about a million tiles.
      level: 1
    - question: Which country has a red dragon on its flag?
      answer: Wales
      wrong: [Scotland, Ireland]
      why: In legend, the red dragon fought and beat a white one.
      level: 1
    - question: How many stars are on the flag of the United States?
      answer: 50
      wrong: [52, 13]
      why: There is a star for each state, and a stripe for each of the first 13.
      level: 1
    - question: Which Italian city is famous for its gondolas?
      answer: Venice
      wrong: [Florence, Turin]
      accept: [venezia]
      why: It stands on wooden piles driven into the mud of a lagoon.
      level: 1
    - question: What is the main language of Mexico?
      answer: Spanish
      wrong: [Portuguese, French]
      why: Mexico also has dozens of native languages, such as Nahuatl.
      level: 1
    - question: What is a dome-shaped shelter made of snow blocks called?
      answer: Igloo
      wrong: [Yurt, Tepee]
      why: Snow traps air, so it keeps the warmth in.
      level: 1
    - question: Which is the biggest country by area?
      answer: Russia
      wrong: [Canada, China]
      why: It stretches across eleven time zones.
      level: 1
    - question: In which country is Hollywood?
      answer: United States
      wrong: [Canada, United Kingdom]
      accept: [usa, us, america, united states of america]
      why: Its famous sign first said Hollywoodland, to sell houses.
      level: 1
    - question: Which country is known for kilts and Highland games?
      answer: Scotland
      wrong: [Wales, Iceland]
      why: Its national animal is the unicorn.
      level: 1
    - question: Which country is famous for tulips, windmills and clogs?
      answer: Netherlands
      wrong: [Denmark, Switzerland]
      accept: [holland]
      why: About a quarter of it lies below sea level.
      level: 1
    - question: Off which country is the Great Barrier Reef?
      answer: Australia
      wrong: [Brazil, South Africa]
      why: It was built by tiny animals called coral polyps.
      level: 1
    - question: What is the capital of Germany?
      answer: Berlin
      wrong: [Munich, Hamburg]
      why: A bear stands on the city's flag.
      level: 1
    - question: In which country is Rio de Janeiro?
      answer: Brazil
      wrong: [Spain, Mexico]
      why: Its name means River of January.
      level: 1
    - question: Which country has the shamrock as a symbol?
      answer: Ireland
      wrong: [England, Norway]
      accept: [eire, republic of ireland, northern ireland]
      why: A shamrock is a young clover with three leaves.
      level: 1
    - question: Which US state is a chain of Pacific islands known for hula dancing?
      answer: Hawaii
      wrong: [Florida, Alaska]
      why: Its islands are the tops of huge volcanoes.
      level: 1
    - question: What colour is the cross on the Swiss flag?
      answer: White
      wrong: [Red, Blue]
      why: The flag is square, which is rare for a country.
      level: 1
    - question: In which country is Mount Fuji?
      answer: Japan
      wrong: [Nepal, China]
      why: It is a volcano, and last erupted in 1707.
      level: 1
    - question: What is the smallest country in the world?
      answer: Vatican City
      wrong: [San Marino, Liechtenstein]
      accept: [vatican, holy see]
      why: You can walk around it in about an hour.
      level: 2
    - question: In which country is Machu Picchu?
      answer: Peru
      wrong: [Chile, Bolivia]
      why: The Incas fitted its finest stones together without mortar.
      level: 2
    - question: What is Africa's highest mountain?
      answer: Kilimanjaro
      wrong: [Mount Kenya, Toubkal]
      accept: [mount kilimanjaro]
      why: It is a volcano in Tanzania, close to the equator.
      level: 2
    - question: What is the main language of Brazil?
      answer: Portuguese
      wrong: [Spanish, Italian]
      accept: [brazilian portuguese]
      why: Far more people speak it there than in Portugal.
      level: 2
    - question: What is the largest island that is not a continent?
      answer: Greenland
      wrong: [Madagascar, Borneo]
      why: About four fifths of it lies under ice.
      level: 2
    - question: Which canal joins the Mediterranean to the Red Sea?
      answer: Suez
      wrong: [Panama, Corinth]
      accept: [suez canal]
      why: It opened in 1869, and saves ships the trip around Africa.
      level: 2
    - question: Which Turkish city stands on both sides of the Bosphorus?
      answer: Istanbul
      wrong: [Ankara, Izmir]
      why: It has also been called Byzantium and Constantinople.
      level: 2
    - question: What is the capital of New Zealand?
      answer: Wellington
      wrong: [Auckland, Christchurch]
      why: It replaced Auckland in 1865, being nearer the middle.
      level: 2
    - question: What is the capital of Kenya?
      answer: Nairobi
      wrong: [Mombasa, Kampala]
      why: Wild lions live in a national park at the city's edge.
      level: 2
    - question: Which very salty lake lies between Israel and Jordan?
      answer: Dead Sea
      wrong: [Red Sea, Black Sea]
      why: Its shore is the lowest dry land on Earth.
      level: 2
    - question: In which mountain range is Everest?
      answer: Himalayas
      wrong: [Andes, Caucasus]
      why: They are still rising, as India pushes into Asia.
      level: 2
    - question: What is the capital of Iceland?
      answer: Reykjavik
      wrong: [Helsinki, Tromso]
      why: Most of its homes are heated by hot water from underground.
      level: 2
    - question: In which country is the temple of Angkor Wat?
      answer: Cambodia
      wrong: [Thailand, Vietnam]
      why: The temple appears on the national flag.
      level: 2
    - question: Which river carved the Grand Canyon?
      answer: Colorado
      wrong: [Mississippi, Rio Grande]
      accept: [colorado river]
      why: In places the canyon is more than a mile deep.
      level: 2
    - question: Which river flows through Vienna, Budapest and Belgrade?
      answer: Danube
      wrong: [Rhine, Volga]
      accept: [river danube]
      why: It passes through or along ten countries.
      level: 2
    - question: What is the capital of Argentina?
      answer: Buenos Aires
      wrong: [Montevideo, Santiago]
      why: The name means fair winds, or good airs.
      level: 2
    - question: In which country is the rock-cut city of Petra?
      answer: Jordan
      wrong: [Egypt, Morocco]
      why: Its people grew rich on the trade in incense.
      level: 2
    - question: What is the largest US state by area?
      answer: Alaska
      wrong: [Texas, California]
      why: The United States bought it from Russia in 1867.
      level: 2
    - question: In which city is the Burj Khalifa?
      answer: Dubai
      wrong: [Doha, Riyadh]
      why: The tower is 828 metres tall.
      level: 2
    - question: Which country was once called Persia?
      answer: Iran
      wrong: [Iraq, Syria]
      why: Its main language is still called Persian, or Farsi.
      level: 2
    - question: Which country was once called Siam?
      answer: Thailand
      wrong: [Myanmar, Malaysia]
      why: It was never a European colony, unlike its neighbours.
      level: 2
    - question: What is the capital of South Korea?
      answer: Seoul
      wrong: [Busan, Pyongyang]
      why: Its name comes from an old Korean word for capital.
      level: 2
    - question: In which city is Gaudi's church, the Sagrada Familia?
      answer: Barcelona
      wrong: [Madrid, Valencia]
      why: Building began in 1882.
      level: 2
    - question: Which river carries the most water to the sea?
      answer: Amazon
      wrong: [Nile, Yangtze]
      accept: [amazon river]
      why: It carries more than the next several rivers put together.
      level: 2
    - question: In which country is Marrakesh?
      answer: Morocco
      wrong: [Tunisia, Algeria]
      why: It is called the Red City, after its clay walls.
      level: 2
    - question: What is the largest island in the Mediterranean?
      answer: Sicily
      wrong: [Cyprus, Crete]
      why: It is home to the volcano Etna.
      level: 2
    - question: Which river is the holiest to Hindus?
      answer: Ganges
      wrong: [Indus, Mekong]
      accept: [ganga, river ganges]
      why: It is worshipped as the goddess Ganga.
      level: 2
    - question: In which country is Transylvania?
      answer: Romania
      wrong: [Hungary, Bulgaria]
      why: Its name means beyond the forest.
      level: 2
    - question: Which country's flag is shaped like two stacked triangles?
      answer: Nepal
      wrong: [Bhutan, Qatar]
      why: Its constitution gives step-by-step geometry for drawing it.
      level: 3
    - question: What is the deepest lake in the world?
      answer: Baikal
      wrong: [Superior, Tanganyika]
      accept: [lake baikal]
      why: This Siberian lake is more than 1,600 metres deep.
      level: 3
    - question: Which country is completely surrounded by South Africa?
      answer: Lesotho
      wrong: [Eswatini, Botswana]
      why: All of it lies more than 1,000 metres above the sea.
      level: 3
    - question: What is the capital of Mongolia?
      answer: Ulaanbaatar
      wrong: [Astana, Bishkek]
      accept: [ulan bator]
      why: The name means Red Hero.
      level: 3
    - question: To which country does Easter Island belong?
      answer: Chile
      wrong: [Ecuador, Peru]
      why: Its people call it Rapa Nui, and its statues moai.
      level: 3
    - question: In which country is Timbuktu?
      answer: Mali
      wrong: [Niger, Chad]
      why: It was a centre of learning, rich from gold and salt.
      level: 3
    - question: On which river are the Victoria Falls?
      answer: Zambezi
      wrong: [Limpopo, Congo]
      accept: [zambezi river]
      why: Their local name means the smoke that thunders.
      level: 3
    - question: In which country is Angel Falls?
      answer: Venezuela
      wrong: [Colombia, Argentina]
      why: It is named after Jimmie Angel, a pilot who flew over it.
      level: 3
    - question: Which tree is on the flag of Lebanon?
      answer: Cedar
      wrong: [Olive, Palm]
      accept: [cedar tree, cedar of lebanon]
      why: Its timber was prized for ancient ships and temples.
      level: 3
    - question: Which small country lies in the Pyrenees between France and Spain?
      answer: Andorra
      wrong: [Monaco, Luxembourg]
      why: Its official language is Catalan.
      level: 3
    - question: Which high lake lies between Peru and Bolivia?
      answer: Titicaca
      wrong: [Maracaibo, Atitlan]
      accept: [lake titicaca]
      why: The Uros people live there on floating islands of reeds.
      level: 3
    - question: What is the capital of Ghana?
      answer: Accra
      wrong: [Lagos, Dakar]
      why: It lies almost on the same meridian as London.
      level: 3
    - question: Which strait separates Alaska from Russia?
      answer: Bering
      wrong: [Davis, Torres]
      accept: [bering strait]
      why: In the last ice age, people could walk across.
      level: 3
    - question: To which country do the Galapagos Islands belong?
      answer: Ecuador
      wrong: [Mexico, Panama]
      why: They are named after their giant tortoises.
      level: 3
  history:
    - question: Who was the first person to walk on the Moon?
      answer: Neil Armstrong
      wrong: [Buzz Aldrin, Yuri Gagarin]
      accept: [armstrong]
      why: He stepped out of Apollo 11's lander in July 1969.
      level: 1
    - question: Which great ship hit an iceberg and sank in 1912?
      answer: Titanic
      wrong: [Lusitania, Mayflower]
      accept: [rms titanic]
      why: Afterwards, ships had to carry lifeboats for everyone.
      level: 1
    - question: What were the kings of ancient Egypt called?
      answer: Pharaohs
      wrong: [Sultans, Caesars]
      why: The word first meant great house, or palace.
      level: 1
    - question: Which raiders sailed from Scandinavia in longships?
      answer: Vikings
      wrong: [Romans, Saxons]
      accept: [norsemen, norse]
      why: There is no evidence that they fought in horned helmets.
      level: 1
    - question: What is an ancient Egyptian body wrapped in bandages called?
      answer: Mummy
      wrong: [Sphinx, Scarab]
      accept: [mummies]
      why: The body was first dried in salts for about 40 days.
      level: 1
    - question: What is the ditch of water around a castle called?
      answer: Moat
      wrong: [Keep, Turret]
      why: It made it hard for attackers to tunnel under the walls.
      level: 1
    - question: What is the metal suit that a knight wore called?
      answer: Armour
      wrong: [Tunic, Tabard]
      accept: [suit of armour, plate armour, chain mail]
      why: A full suit was light enough to run in.
      level: 1
    - question: Who fought each other to entertain crowds in Roman arenas?
      answer: Gladiators
      wrong: [Centurions, Senators]
      why: Their name comes from gladius, a sword.
      level: 1
    - question: Which woolly relative of the elephant lived in the Ice Age?
      answer: Mammoth
      wrong: [Megalodon, Sabre-tooth]
      accept: [woolly mammoth]
      why: A few were still alive when the pyramids were built.
      level: 1
    - question: How many wives did Henry VIII have?
      answer: 6
      wrong: [8, 4]
      why: Three of them were called Catherine.
      level: 1
    - question: Which explorer sailed across the Atlantic for Spain in 1492?
      answer: Columbus
      wrong: [Magellan, Drake]
      accept: [christopher columbus]
      why: He was looking for a short way to Asia.
      level: 1
    - question: What is ancient Egyptian picture writing called?
      answer: Hieroglyphs
      wrong: [Runes, Cuneiform]
      accept: [hieroglyphics]
      why: Many of the pictures stand for sounds, as letters do.
      level: 1
    - question: Which language did the ancient Romans speak?
      answer: Latin
      wrong: [Italian, Hebrew]
      why: French, Spanish and Italian all grew out of it.
      level: 1
    - question: How many years are in a century?
      answer: 100
      wrong: [10, "1,000"]
      why: Centum is Latin for a hundred.
      level: 1
    - question: Who was the first president of the United States?
      answer: George Washington
      wrong: [Abraham Lincoln, Thomas Jefferson]
      accept: [washington]
      why: He is the only one who never lived in the White House.
      level: 1
    - question: What did the Wright brothers invent?
      answer: Aeroplane
      wrong: [Telephone, Motor car]
      accept: [plane, airplane, aircraft, flying machine]
      why: Their first flight, in 1903, lasted 12 seconds.
      level: 1
    - question: In legend, what huge wooden animal got the Greeks into Troy?
      answer: Horse
      wrong: [Bull, Lion]
      accept: [trojan horse, wooden horse]
      why: Soldiers hid inside, and opened the gates at night.
      level: 1
    - question: Who was the king of the Greek gods?
      answer: Zeus
      wrong: [Hades, Apollo]
      why: The Romans called him Jupiter.
      level: 1
    - question: Which Norse god carried a mighty hammer?
      answer: Thor
      wrong: [Odin, Loki]
      why: Thursday is named after him.
      level: 1
    - question: What is a pen made from a feather called?
      answer: Quill
      wrong: [Stylus, Scroll]
      accept: [quill pen]
      why: Penknives got their name from sharpening them.
      level: 1
    - question: Which nurse was called the Lady with the Lamp?
      answer: Florence Nightingale
      wrong: [Mary Seacole, Edith Cavell]
      accept: [nightingale]
      why: She used charts to show that dirt killed more soldiers than battle.
      level: 1
    - question: In which country did the Olympic Games begin?
      answer: Greece
      wrong: [Italy, Egypt]
      accept: [ancient greece]
      why: They were held at Olympia for more than a thousand years.
      level: 1
    - question: A pirate flag with a skull and crossbones is called the Jolly what?
      answer: Roger
      wrong: [Jack, Sailor]
      accept: [jolly roger]
      why: Pirates flew it to scare ships into giving up without a fight.
      level: 1
    - question: Which number is X in Roman numerals?
      answer: 10
      wrong: [5, 100]
      why: V is five, and C is a hundred.
      level: 1
    - question: Which Egyptian queen was loved by Mark Antony?
      answer: Cleopatra
      wrong: [Nefertiti, Hatshepsut]
      why: She lived nearer to our time than to the building of the Great Pyramid.
      level: 1
    - question: Which fuel was shovelled into most old steam trains?
      answer: Coal
      wrong: [Diesel, Petrol]
      why: The fire boiled water, and the steam pushed the pistons.
      level: 1
    - question: Which outlaw of legend lived in Sherwood Forest?
      answer: Robin Hood
      wrong: [Dick Turpin, William Tell]
      why: Ballads about him were sung more than 500 years ago.
      level: 1
    - question: Which ancient monument stands on Salisbury Plain?
      answer: Stonehenge
      wrong: [Newgrange, Skara Brae]
      why: It lines up with sunrise at midsummer.
      level: 1
    - question: Who was the first person in space?
      answer: Yuri Gagarin
      wrong: [John Glenn, Alan Shepard]
      accept: [gagarin]
      why: He went once around Earth in 1961, in under two hours.
      level: 2
    - question: Which volcano buried Pompeii?
      answer: Vesuvius
      wrong: [Etna, Stromboli]
      accept: [mount vesuvius]
      why: Its ash preserved the town, even loaves of bread, in AD 79.
      level: 2
    - question: In which year did the Second World War end?
      answer: 1945
      wrong: [1939, 1918]
      why: It ended in Europe in May, and Japan signed its surrender in September.
      level: 2
    - question: Which city's dividing wall was opened in 1989?
      answer: Berlin
      wrong: [Vienna, Prague]
      why: The wall had split the city for 28 years.
      level: 2
    - question: Who became South Africa's first Black president?
      answer: Nelson Mandela
      wrong: [Desmond Tutu, Thabo Mbeki]
      accept: [mandela]
      why: He had spent 27 years in prison for fighting apartheid.
      level: 2
    - question: Whose tomb did Howard Carter find in 1922?
      answer: Tutankhamun
      wrong: [Ramesses II, Akhenaten]
      accept: [king tut, tutankhamen]
      why: He became king at about nine years old.
      level: 2
    - question: Who led the Salt March in India in 1930?
      answer: Gandhi
      wrong: [Nehru, Jinnah]
      accept: [mahatma gandhi, mohandas gandhi, ghandi]
      why: He walked to the sea to make salt, defying a British law.
      level: 2
    - question: Which French leader lost the Battle of Waterloo?
      answer: Napoleon
      wrong: [Louis XIV, Charlemagne]
      accept: [napoleon bonaparte, bonaparte]
      why: He was then exiled to St Helena, in the South Atlantic.
      level: 2
    - question: Who founded the Mongol Empire?
      answer: Genghis Khan
      wrong: [Kublai Khan, Attila the Hun]
      accept: [genghis, chinggis khan]
      why: It grew into the largest unbroken land empire in history.
      level: 2
    - question: Who painted the Mona Lisa?
      answer: Leonardo da Vinci
      wrong: [Michelangelo, Sandro Botticelli]
      accept: [leonardo, da vinci]
      why: It became far more famous after it was stolen in 1911.
      level: 2
    - question: Which people built their capital, Tenochtitlan, on a lake?
      answer: Aztecs
      wrong: [Incas, Maya]
      accept: [mexica]
      why: Mexico City now stands on the same spot.
      level: 2
    - question: In which year was the Battle of Hastings?
      answer: 1066
      wrong: [1215, 1415]
      why: The Bayeux Tapestry tells the story in about 70 metres of stitching.
      level: 2
    - question: What were the warrior knights of old Japan called?
      answer: Samurai
      wrong: [Ninja, Geisha]
      accept: [bushi]
      why: They carried two swords, one long and one short.
      level: 2
    - question: Who gave the "I have a dream" speech?
      answer: Martin Luther King
      wrong: [John F. Kennedy, Frederick Douglass]
      accept: [king, mlk, martin luther king jr, dr king]
      why: About 250,000 people heard it in Washington in 1963.
      level: 2
    - question: Which girl wrote a diary while hiding in Amsterdam?
      answer: Anne Frank
      wrong: [Sophie Scholl, Helen Keller]
      accept: [ann frank]
      why: She addressed it to an imaginary friend, Kitty.
      level: 2
    - question: Which French teenager led an army to save Orleans in 1429?
      answer: Joan of Arc
      wrong: [Marie Antoinette, Eleanor of Aquitaine]
      accept: [jeanne d'arc, saint joan, joan]
      why: She was about 17, and was made a saint in 1920.
      level: 2
    - question: Which Roman leader was stabbed on the Ides of March?
      answer: Julius Caesar
      wrong: [Mark Antony, Augustus]
      accept: [caesar]
      why: The month of July is named after him.
      level: 2
    - question: Which plague swept Europe from 1347?
      answer: Black Death
      wrong: [Spanish flu, Smallpox]
      accept: [bubonic plague, bubonic, black plague]
      why: It killed at least a third of Europe's people.
      level: 2
    - question: Which Paris prison was stormed on 14 July 1789?
      answer: Bastille
      wrong: [Louvre, Conciergerie]
      why: It held only seven prisoners that day.
      level: 2
    - question: Who was the first woman to fly solo across the Atlantic?
      answer: Amelia Earhart
      wrong: [Amy Johnson, Bessie Coleman]
      accept: [earhart]
      why: She landed in a field in Northern Ireland in 1932.
      level: 2
    - question: Which general led elephants over the Alps to attack Rome?
      answer: Hannibal
      wrong: [Spartacus, Alexander]
      why: He came from Carthage, in what is now Tunisia.
      level: 2
    - question: Who built Europe's first printing press with movable type, in Mainz?
      answer: Gutenberg
      wrong: [Caxton, Copernicus]
      accept: [johannes gutenberg]
      why: Movable type had been used in China and Korea long before.
      level: 2
    - question: Which ship took the Pilgrims to America in 1620?
      answer: Mayflower
      wrong: [Endeavour, Santa Maria]
      why: The crossing took 66 days.
      level: 2
    - question: Which Polynesian people first settled New Zealand?
      answer: Maori
      wrong: [Samoans, Tongans]
      why: They arrived by canoe about 700 years ago.
      level: 2
    - question: What is China's buried army of life-size soldiers made of?
      answer: Terracotta
      wrong: [Bronze, Marble]
      accept: [clay, pottery, baked clay]
      why: About 8,000 of them guard the tomb of the first emperor.
      level: 2
    - question: Who led the first expedition to reach the South Pole?
      answer: Roald Amundsen
      wrong: [Robert Scott, Ernest Shackleton]
      accept: [amundsen]
      why: His Norwegian team used dogs and skis, and arrived in 1911.
      level: 2
    - question: Who refused to give up her bus seat in Montgomery in December 1955?
      answer: Rosa Parks
      wrong: [Harriet Tubman, Ruby Bridges]
      accept: [parks]
      why: The bus boycott that followed lasted more than a year.
      level: 2
    - question: Which reed did the ancient Egyptians make into sheets to write on?
      answer: Papyrus
      wrong: [Parchment, Vellum]
      why: Our word paper comes from its name.
      level: 2
    - question: What was the first artificial satellite called?
      answer: Sputnik
      wrong: [Vostok, Telstar]
      accept: [sputnik 1]
      why: It was about the size of a beach ball, and flew in 1957.
      level: 3
    - question: Which empire did the fabulously rich Mansa Musa rule?
      answer: Mali
      wrong: [Songhai, Aksum]
      accept: [mali empire]
      why: He spent so much gold in Cairo that its value fell.
      level: 3
    - question: Who was the first woman in space?
      answer: Valentina Tereshkova
      wrong: [Sally Ride, Svetlana Savitskaya]
      accept: [tereshkova]
      why: She flew alone, for almost three days, in 1963.
      level: 3
    - question: Who reached the top of Everest with Edmund Hillary?
      answer: Tenzing Norgay
      wrong: [George Mallory, Reinhold Messner]
      accept: [tenzing, sherpa tenzing, norgay]
      why: They spent about 15 minutes there, on 29 May 1953.
      level: 3
    - question: Which slab of writing was the key to reading ancient Egyptian?
      answer: Rosetta Stone
      wrong: [Moabite Stone, Stone of Scone]
      accept: [rosetta]
      why: It gives one decree in three scripts, including Greek.
      level: 3
    - question: Which king of Babylon had a famous code of laws carved on a pillar?
      answer: Hammurabi
      wrong: [Nebuchadnezzar, Gilgamesh]
      why: It has nearly 300 laws, including an eye for an eye.
      level: 3
    - question: Which self-governing country first let women vote nationally, in 1893?
      answer: New Zealand
      wrong: [Finland, Australia]
      accept: [nz]
      why: Kate Sheppard led the campaign, with giant petitions.
      level: 3
    - question: Which empire captured Constantinople in 1453?
      answer: Ottoman
      wrong: [Persian, Mongol]
      accept: [ottoman empire, turkish, turks]
      why: Its sultan, Mehmed II, was just 21.
      level: 3
    - question: Which philosopher taught Alexander the Great?
      answer: Aristotle
      wrong: [Socrates, Plato]
      why: Socrates taught Plato, and Plato taught Aristotle.
      level: 3
    - question: Which country won independence in 1804 after a revolt by enslaved people?
      answer: Haiti
      wrong: [Cuba, Jamaica]
      why: It had been the French colony of Saint-Domingue.
      level: 3
    - question: Which people kept records on knotted cords called quipus?
      answer: Incas
      wrong: [Aztecs, Olmecs]
      why: The kind of knot and its place on the cord gave the number.
      level: 3
    - question: Who led the first voyage from Europe around Africa to India?
      answer: Vasco da Gama
      wrong: [Bartolomeu Dias, Amerigo Vespucci]
      accept: [da gama, gama]
      why: He reached Calicut in 1498.
      level: 3
    - question: Which charter did King John seal at Runnymede?
      answer: Magna Carta
      wrong: [Domesday Book, Bill of Rights]
      why: Sealed in 1215, it put even the king under the law.
      level: 3
    - question: Which dynasty built Beijing's Forbidden City?
      answer: Ming
      wrong: [Tang, Qing]
      accept: [ming dynasty]
      why: It was finished in 1420, and housed 24 emperors.
      level: 3
  words:
    - question: How many letters are in the English alphabet?
      answer: 26
      wrong: [24, 28]
      why: J was one of the last to be counted as a letter of its own.
      level: 1
    - question: What is the plural of mouse, the animal?
      answer: Mice
      wrong: [Mouses, Meese]
      why: Louse and lice follow the same old pattern.
      level: 1
    - question: In which language does "bonjour" mean hello?
      answer: French
      wrong: [Italian, German]
      why: Word for word, it means good day.
      level: 1
    - question: What does the Spanish word "gracias" mean?
      answer: Thank you
      wrong: [Good night, Excuse me]
      accept: [thanks]
      why: It is related to the English words grace and grateful.
      level: 1
    - question: How many are in a dozen?
      answer: 12
      wrong: [10, 20]
      why: A dozen dozens, 144, is called a gross.
      level: 1
    - question: 'Finish the saying: "The early bird catches the ..."'
      answer: Worm
      wrong: [Fly, Fish]
      why: It means that those who come first get the best chance.
      level: 1
    - question: 'Finish the saying: "An apple a day keeps the ... away"'
      answer: Doctor
      wrong: [Dentist, Teacher]
      why: An older version began "Eat an apple on going to bed".
      level: 1
    - question: 'Finish the saying: "As busy as a ..."'
      answer: Bee
      wrong: [Bird, Bat]
      accept: [beaver]
      why: Chaucer compared busy people to bees over 600 years ago.
      level: 1
    - question: What do we call a word that names a person, place or thing?
      answer: Noun
      wrong: [Verb, Adverb]
      why: It comes from nomen, Latin for name.
      level: 1
    - question: What do we call a doing word, such as jump or sing?
      answer: Verb
      wrong: [Noun, Pronoun]
      why: "One verb can be a whole sentence: Run!"
      level: 1
    - question: What are the letters A, E, I, O and U called?
      answer: Vowels
      wrong: [Consonants, Syllables]
      why: The word facetious has all five, in order.
      level: 1
    - question: "Riddle: what has hands and a face, but no arms or legs?"
      answer: Clock
      wrong: [Coin, Kettle]
      accept: [watch]
      why: The word clock comes from an old word for bell.
      level: 1
    - question: "Riddle: what gets wetter the more it dries?"
      answer: Towel
      wrong: [Soap, Puddle]
      accept: [tea towel]
      why: The trick is that dries can mean dries something else.
      level: 1
    - question: Which word do you get by reading "stressed" backwards?
      answer: Desserts
      wrong: [Deserts, Dresses]
      why: Live and evil make another such pair.
      level: 1
    - question: Which word sounds like "night" but means a warrior on horseback?
      answer: Knight
      wrong: [Knave, Knit]
      why: Long ago, its k was said aloud.
      level: 1
    - question: Which day of the week comes first in an English dictionary?
      answer: Friday
      wrong: [Monday, Sunday]
      why: Friday is named after the goddess Frigg.
      level: 1
    - question: 'Finish the saying: "Practice makes ..."'
      answer: Perfect
      wrong: [Patience, Prizes]
      accept: [progress]
      why: It means that doing a thing often is how you get good at it.
      level: 1
    - question: What is the plural of goose?
      answer: Geese
      wrong: [Gooses, Goslings]
      why: Yet the plural of moose is just moose.
      level: 1
    - question: What is the past tense of "catch"?
      answer: Caught
      wrong: [Catched, Catching]
      why: Teach and taught change in the same way.
      level: 1
    - question: How many syllables are in "banana"?
      answer: 3
      wrong: [2, 6]
      why: "Each syllable has one vowel sound: ba-na-na."
      level: 1
    - question: 'Finish the saying: "Don''t judge a book by its ..."'
      answer: Cover
      wrong: [Title, Pages]
      why: It means that looks can fool you.
      level: 1
    - question: Which word sounds like "flour" but grows in a garden?
      answer: Flower
      wrong: [Floor, Fern]
      why: "They were once one word: flour was the flower, or best part, of the wheat."
      level: 1
    - question: How many years are in a decade?
      answer: 10
      wrong: [12, 20]
      why: Deka is Greek for ten, as in decathlon.
      level: 1
    - question: 'Finish the tongue twister: "She sells seashells on the ..."'
      answer: Seashore
      wrong: [Seaside, Seabed]
      accept: [shore]
      why: It is hard because s and sh are made so close together.
      level: 1
    - question: What do we call a word that describes a noun, such as fluffy?
      answer: Adjective
      wrong: [Adverb, Preposition]
      why: "English puts size before colour: a big red bus."
      level: 1
    - question: Which English month has the shortest name?
      answer: May
      wrong: [June, July]
      why: It is probably named after the Roman goddess Maia.
      level: 1
    - question: 'Finish the saying: "Every cloud has a silver ..."'
      answer: Lining
      wrong: [Edge, Raindrop]
      why: It means that some good can be found in bad times.
      level: 1
    - question: What does the German word "nein" mean?
      answer: No
      wrong: [Nine, None]
      why: It sounds like nine, but the German for nine is neun.
      level: 1
    - question: What do we call a word that reads the same backwards, such as kayak?
      answer: Palindrome
      wrong: [Anagram, Acronym]
      why: "Whole phrases can do it: never odd or even."
      level: 2
    - question: What is a word made by rearranging another word's letters called?
      answer: Anagram
      wrong: [Antonym, Homonym]
      why: Listen can be rearranged to make silent.
      level: 2
    - question: What is the last letter of the Greek alphabet?
      answer: Omega
      wrong: [Zeta, Sigma]
      why: Its name means big O. Omicron is little O.
      level: 2
    - question: Which letter is used most in English?
      answer: E
      wrong: [T, A]
      why: That is why Morse code gives it a single dot.
      level: 2
    - question: What is the term for words that sound like their meaning, such as buzz?
      answer: Onomatopoeia
      wrong: [Alliteration, Personification]
      accept: [onomatopeia, onomatopia]
      why: "They vary by language: Japanese dogs say wan wan."
      level: 2
    - question: How many are in a baker's dozen?
      answer: 13
      wrong: [11, 14]
      why: Bakers are said to have added one to avoid fines for short weight.
      level: 2
    - question: Which writing system of raised dots is read by touch?
      answer: Braille
      wrong: [Morse, Shorthand]
      accept: [brail]
      why: Louis Braille worked it out when he was 15.
      level: 2
    - question: From which language does the word "karaoke" come?
      answer: Japanese
      wrong: [Korean, Hawaiian]
      why: It means empty orchestra.
      level: 2
    - question: Which book lists words with similar meanings?
      answer: Thesaurus
      wrong: [Almanac, Glossary]
      why: Its name comes from the Greek for treasure store.
      level: 2
    - question: What is a person with claustrophobia afraid of?
      answer: Small spaces
      wrong: [Heights, Wide open spaces]
      accept: [enclosed spaces, confined spaces, tight spaces, closed spaces, being trapped, small places]
      why: Claustrum is Latin for a shut-in place.
      level: 2
      ask: choices
    - question: How many lines does a limerick have?
      answer: 5
      wrong: [4, 6]
      why: Lines one, two and five rhyme, as do three and four.
      level: 2
    - question: Which Japanese kind of poem has lines of five, seven and five syllables?
      answer: Haiku
      wrong: [Tanka, Manga]
      why: It traditionally includes a word that hints at the season.
      level: 2
    - question: What is the & sign called?
      answer: Ampersand
      wrong: [Asterisk, Apostrophe]
      why: It began as the letters of et, Latin for and.
      level: 2
    - question: Which word means both hello and goodbye in Hawaiian?
      answer: Aloha
      wrong: [Mahalo, Ohana]
      why: It also means love and kindness.
      level: 2
    - question: From which language does the word "kindergarten" come?
      answer: German
      wrong: [Dutch, Swedish]
      why: It means children's garden.
      level: 2
    - question: What do we call someone who can use both hands equally well?
      answer: Ambidextrous
      wrong: [Ambivalent, Ambiguous]
      why: In Latin it means right-handed on both sides.
      level: 2
    - question: Which day of the week is named after a Roman god in English?
      answer: Saturday
      wrong: [Tuesday, Wednesday]
      why: It is Saturn's day. Tiw and Woden were Germanic gods.
      level: 2
    - question: What is the repeating of first sounds, as in "big blue balloon", called?
      answer: Alliteration
      wrong: [Assonance, Allusion]
      why: Old English poems used it instead of rhyme.
      level: 2
    - question: What does "carpe diem" mean?
      answer: Seize the day
      wrong: [Time flies, Rest in peace]
      accept: [pluck the day]
      why: It comes from a poem by the Roman writer Horace.
      level: 2
      ask: choices
    - question: How many lines does a sonnet have?
      answer: 14
      wrong: [12, 16]
      why: Shakespeare published 154 sonnets.
      level: 2
    - question: Which word stands for Z in the pilots' radio alphabet?
      answer: Zulu
      wrong: [Zebra, Zero]
      why: The alphabet starts Alfa, Bravo, Charlie.
      level: 2
    - question: Which colour is a jealous person said to turn in English?
      answer: Green
      wrong: [Blue, Yellow]
      why: Shakespeare called jealousy the green-eyed monster.
      level: 2
    - question: How many is a score, as in "four score years"?
      answer: 20
      wrong: [12, 40]
      why: It may come from scoring a notch for every twenty sheep.
      level: 2
    - question: In which language does "hakuna matata" mean no worries?
      answer: Swahili
      wrong: [Zulu, Yoruba]
      accept: [kiswahili]
      why: Swahili is spoken across East Africa.
      level: 2
    - question: In which alphabet is Russian written?
      answer: Cyrillic
      wrong: [Greek, Latin]
      why: It is named after Saint Cyril, a missionary to the Slavs.
      level: 2
    - question: What is a phrase that contradicts itself, like "deafening silence", called?
      answer: Oxymoron
      wrong: [Hyperbole, Euphemism]
      why: "The word is one itself: it is Greek for sharp-dull."
      level: 2
    - question: What does the Italian word "piccolo" mean?
      answer: Small
      wrong: [High, Quick]
      accept: [little, tiny]
      why: The instrument's full name means small flute.
      level: 2
    - question: What is a misleading clue in a mystery called?
      answer: Red herring
      wrong: [White elephant, Black sheep]
      why: The name comes from a strong-smelling smoked fish.
      level: 2
    - question: What is a sentence that uses every letter of the alphabet called?
      answer: Pangram
      wrong: [Lipogram, Monogram]
      why: A lipogram does the opposite, and leaves a letter out.
      level: 3
    - question: From which language does the word "robot" come?
      answer: Czech
      wrong: [Russian, German]
      why: It first appeared in a 1920 play, from a word for forced labour.
      level: 3
    - question: What does a philatelist collect?
      answer: Stamps
      wrong: [Coins, Maps]
      accept: [postage stamps]
      why: A coin collector is a numismatist.
      level: 3
    - question: Which number does someone with triskaidekaphobia fear?
      answer: 13
      wrong: [3, 30]
      why: The Greek means three-and-ten fear.
      level: 3
    - question: Which language did L. L. Zamenhof invent?
      answer: Esperanto
      wrong: [Volapuk, Interlingua]
      why: Its name means one who hopes.
      level: 3
    - question: From which language does the word "algebra" come?
      answer: Arabic
      wrong: [Greek, Sanskrit]
      why: Al-jabr meant putting broken parts back together.
      level: 3
    - question: What is the dot over a small i called?
      answer: Tittle
      wrong: [Serif, Cedilla]
      why: It was added to make the letter easier to spot in handwriting.
      level: 3
    - question: What is the word for the smell of rain on dry ground?
      answer: Petrichor
      wrong: [Ambergris, Verdigris]
      why: Two scientists in Australia coined it in 1964.
      level: 3
    - question: Which flower's name means lion's tooth?
      answer: Dandelion
      wrong: [Daffodil, Snapdragon]
      why: Dent de lion describes its jagged leaves.
      level: 3
    - question: What is a slip such as "belly jeans" for "jelly beans" called?
      answer: Spoonerism
      wrong: [Malapropism, Eggcorn]
      why: It is named after an Oxford clergyman, William Spooner.
      level: 3
    - question: What is the Korean alphabet called?
      answer: Hangul
      wrong: [Kanji, Pinyin]
      accept: [hangeul]
      why: King Sejong introduced it in the 1440s, to be easy to learn.
      level: 3
    - question: What does a lexicographer write?
      answer: Dictionaries
      wrong: [Biographies, Contracts]
      accept: [dictionary]
      why: Samuel Johnson defined one as a harmless drudge.
      level: 3
    - question: What is the plastic tip of a shoelace called?
      answer: Aglet
      wrong: [Eyelet, Toggle]
      why: It comes from the French for little needle.
      level: 3
    - question: Which language gave English the words tomato and avocado?
      answer: Nahuatl
      wrong: [Quechua, Guarani]
      accept: [aztec]
      why: It was the Aztecs' language, and is still spoken in Mexico.
      level: 3
  food:
    - question: Which fruit is dried to make raisins?
      answer: Grapes
      wrong: [Plums, Figs]
      why: It takes about four kilos of grapes to make one of raisins.
      level: 1
    - question: Which insects make honey?
      answer: Bees
      wrong: [Ants, Moths]
      accept: [honeybees]
      why: One bee makes less than a teaspoon in her whole life.
      level: 1
    - question: Which vegetable are French fries made from?
      answer: Potato
      wrong: [Parsnip, Turnip]
      accept: [potatoes]
      why: Potatoes were first farmed in the Andes.
      level: 1
    - question: Which country does pizza come from?
      answer: Italy
      wrong: [France, Greece]
      why: The modern pizza was born in Naples.
      level: 1
    - question: Which country is famous for sushi?
      answer: Japan
      wrong: [China, Thailand]
      why: The word refers to the sour rice, and not to raw fish.
      level: 1
    - question: What is the yellow part of an egg called?
      answer: Yolk
      wrong: [Albumen, Kernel]
      accept: [egg yolk, yoke]
      why: Its shade depends on what the hen eats.
      level: 1
    - question: Which vegetable is known for making you cry as you chop it?
      answer: Onion
      wrong: [Carrot, Celery]
      why: Cutting it releases a gas that stings your eyes.
      level: 1
    - question: What is the main fruit in ketchup?
      answer: Tomato
      wrong: [Cherry, Strawberry]
      accept: [tomatoes]
      why: The first ketchups were Asian sauces made from fish.
      level: 1
    - question: Which drink is cheese made from?
      answer: Milk
      wrong: [Juice, Cider]
      why: About ten litres go into a kilo of hard cheese.
      level: 1
    - question: Which beans is chocolate made from?
      answer: Cocoa
      wrong: [Coffee, Soya]
      accept: [cacao, cocoa beans, cacao beans]
      why: They grow in pods that sprout straight from the tree's trunk.
      level: 1
    - question: Which orange vegetable is said to help you see in the dark?
      answer: Carrot
      wrong: [Pumpkin, Swede]
      why: Its vitamin A keeps eyes healthy, but gives no super sight.
      level: 1
    - question: Which big orange fruit is carved into lanterns at Halloween?
      answer: Pumpkin
      wrong: [Melon, Papaya]
      why: In Ireland and Scotland, people used to carve turnips.
      level: 1
    - question: What is wheat ground into for making bread?
      answer: Flour
      wrong: [Yeast, Sugar]
      why: Wholemeal flour keeps every part of the grain.
      level: 1
    - question: What do people in China traditionally eat noodles with?
      answer: Chopsticks
      wrong: [Skewers, Wooden tongs]
      why: They have been used for more than 3,000 years.
      level: 1
    - question: Which red fruit has its seeds dotted over the outside?
      answer: Strawberry
      wrong: [Raspberry, Cranberry]
      why: Each one has about 200 of them.
      level: 1
    - question: Which grain is used to make porridge in Scotland?
      answer: Oats
      wrong: [Rice, Wheat]
      accept: [oatmeal]
      why: Oats grow well in cool, wet summers.
      level: 1
    - question: Which country do tacos come from?
      answer: Mexico
      wrong: [Spain, Brazil]
      why: Their tortillas are traditionally made from maize.
      level: 1
    - question: Which animal does bacon come from?
      answer: Pig
      wrong: [Cow, Sheep]
      why: It is pork that has been cured with salt.
      level: 1
    - question: Which green fruit is mashed to make guacamole?
      answer: Avocado
      wrong: [Kiwi, Lime]
      why: Avocados only soften once they have been picked.
      level: 1
    - question: Which curved yellow fruit grows in bunches called hands?
      answer: Banana
      wrong: [Mango, Lemon]
      accept: [plantain]
      why: A single banana is called a finger.
      level: 1
    - question: What do you get if you churn cream for long enough?
      answer: Butter
      wrong: [Yoghurt, Custard]
      why: The liquid left over is buttermilk.
      level: 1
    - question: Which grain grows in flooded fields called paddies?
      answer: Rice
      wrong: [Wheat, Barley]
      why: The water keeps the weeds down.
      level: 1
    - question: What is candyfloss, or cotton candy, spun from?
      answer: Sugar
      wrong: [Cream, Jelly]
      why: It is melted and flung out through tiny holes.
      level: 1
    - question: Which hot drink is made by brewing leaves such as Earl Grey?
      answer: Tea
      wrong: [Coffee, Cocoa]
      why: Green tea and black tea come from the same plant.
      level: 1
    - question: Which long, thin pasta is often served with meatballs?
      answer: Spaghetti
      wrong: [Macaroni, Ravioli]
      why: Its name means little strings.
      level: 1
    - question: Which green vegetable makes Popeye strong?
      answer: Spinach
      wrong: [Cabbage, Broccoli]
      why: Spinach was first grown in ancient Persia.
      level: 1
    - question: Which huge fruit is green outside and red inside, with black seeds?
      answer: Watermelon
      wrong: [Pomegranate, Grapefruit]
      accept: [melon]
      why: It is more than nine tenths water.
      level: 1
    - question: Which tropical fruit has a hairy brown shell and white flesh?
      answer: Coconut
      wrong: [Pineapple, Mango]
      why: It can float across the sea and sprout on a new shore.
      level: 1
    - question: What is the main ingredient of hummus?
      answer: Chickpeas
      wrong: [Lentils, Butter beans]
      accept: [garbanzo beans, garbanzos]
      why: Hummus is simply the Arabic word for chickpeas.
      level: 2
    - question: Which living ingredient makes bread rise?
      answer: Yeast
      wrong: [Gluten, Starch]
      why: It feeds on sugar, and gives off bubbles of gas.
      level: 2
    - question: Which beans is tofu made from?
      answer: Soya
      wrong: [Mung, Kidney]
      accept: [soy, soybeans, soya beans]
      why: Soya milk is curdled and pressed, much like cheese.
      level: 2
    - question: Which country does paella come from?
      answer: Spain
      wrong: [Italy, Portugal]
      why: It comes from Valencia, and is named after its pan.
      level: 2
    - question: Which fruit is dried to make prunes?
      answer: Plums
      wrong: [Dates, Apricots]
      why: In French, prune means a fresh plum.
      level: 2
    - question: Which nut is marzipan made from?
      answer: Almond
      wrong: [Walnut, Cashew]
      why: Almonds are close relatives of peaches.
      level: 2
    - question: Which country does kimchi come from?
      answer: Korea
      wrong: [Japan, Vietnam]
      accept: [south korea]
      why: It is vegetables, usually cabbage, fermented with chilli.
      level: 2
    - question: Which herb makes classic pesto green?
      answer: Basil
      wrong: [Parsley, Mint]
      why: Pesto comes from Genoa, and its name means pounded.
      level: 2
    - question: Which vegetable is sauerkraut made from?
      answer: Cabbage
      wrong: [Onion, Cucumber]
      why: Sailors ate it to keep scurvy away.
      level: 2
    - question: Which part of an egg is whisked to make meringue?
      answer: White
      wrong: [Yolk, Shell]
      accept: [egg white, albumen]
      why: Its proteins unfold and trap bubbles of air.
      level: 2
    - question: Which crumbly cheese goes in a Greek salad?
      answer: Feta
      wrong: [Halloumi, Ricotta]
      why: It is made mainly from sheep's milk, and kept in brine.
      level: 2
    - question: Which vegetable makes the soup borscht red?
      answer: Beetroot
      wrong: [Radish, Red pepper]
      accept: [beet]
      why: It is a national dish of Ukraine.
      level: 2
    - question: Which hot green paste is served with sushi?
      answer: Wasabi
      wrong: [Miso, Harissa]
      why: Much of what is sold is really dyed horseradish.
      level: 2
    - question: What is a pickled gherkin a small kind of?
      answer: Cucumber
      wrong: [Courgette, Pepper]
      why: Vinegar keeps it from going bad.
      level: 2
    - question: Which country does goulash come from?
      answer: Hungary
      wrong: [Poland, Russia]
      why: It is named after the herdsmen who cooked it.
      level: 2
    - question: Which seafood is calamari?
      answer: Squid
      wrong: [Octopus, Lobster]
      why: The rings are slices of its tube-shaped body.
      level: 2
    - question: Which animal does venison usually come from?
      answer: Deer
      wrong: [Boar, Goat]
      why: The word once meant the meat of any hunted animal.
      level: 2
    - question: Which fruit is cider made from?
      answer: Apples
      wrong: [Grapes, Peaches]
      why: The same drink made from pears is called perry.
      level: 2
    - question: Which country does the noodle soup pho come from?
      answer: Vietnam
      wrong: [Thailand, Malaysia]
      why: It is often eaten for breakfast there.
      level: 2
    - question: Which drink are the sponge fingers in tiramisu soaked in?
      answer: Coffee
      wrong: [Tea, Lemonade]
      accept: [espresso]
      why: Its name is Italian for pick me up.
      level: 2
    - question: Which spice makes curry powder yellow?
      answer: Turmeric
      wrong: [Cumin, Paprika]
      why: It is a relative of ginger.
      level: 2
    - question: Which clay oven is used to bake naan?
      answer: Tandoor
      wrong: [Tagine, Wok]
      accept: [tandoori, tandoor oven]
      why: The dough is slapped onto its hot inside wall.
      level: 2
    - question: Which Swiss dish is a shared pot of melted cheese?
      answer: Fondue
      wrong: [Rosti, Quiche]
      accept: [cheese fondue]
      why: Its name is French for melted.
      level: 2
    - question: Which tree's sap is boiled into Canada's famous syrup?
      answer: Maple
      wrong: [Birch, Pine]
      accept: [sugar maple, maple tree]
      why: About 40 litres of sap make one of syrup.
      level: 2
    - question: Which meringue dessert is named after a Russian ballerina?
      answer: Pavlova
      wrong: [Baklava, Charlotte]
      why: Australia and New Zealand both claim to have invented it.
      level: 2
    - question: Which spice is rolled-up tree bark?
      answer: Cinnamon
      wrong: [Nutmeg, Ginger]
      accept: [cassia]
      why: The bark curls into quills as it dries.
      level: 2
    - question: Which popular "nut" ripens underground?
      answer: Peanut
      wrong: [Hazelnut, Pecan]
      accept: [groundnut, monkey nut]
      why: It is really a relative of peas and beans.
      level: 2
    - question: Which cold Spanish soup is made from raw tomatoes and peppers?
      answer: Gazpacho
      wrong: [Minestrone, Vichyssoise]
      why: It comes from Andalusia, where summers are very hot.
      level: 2
    - question: Which spice is picked from a crocus?
      answer: Saffron
      wrong: [Cardamom, Sumac]
      why: Each flower gives just three threads.
      level: 3
    - question: Which flavouring comes from the pod of an orchid?
      answer: Vanilla
      wrong: [Liquorice, Aniseed]
      why: On most farms, each flower is pollinated by hand.
      level: 3
    - question: Which seeds is tahini made from?
      answer: Sesame
      wrong: [Sunflower, Poppy]
      accept: [sesame seeds]
      why: Ripe sesame pods burst open by themselves.
      level: 3
    - question: Which scale measures the heat of chillies?
      answer: Scoville
      wrong: [Beaufort, Mohs]
      accept: [scoville scale]
      why: A sweet pepper scores zero.
      level: 3
    - question: What is the savoury fifth taste called?
      answer: Umami
      wrong: [Dashi, Mirin]
      why: A Japanese chemist identified it in seaweed broth in 1908.
      level: 3
    - question: Which spiky Asian fruit smells so strong that hotels ban it?
      answer: Durian
      wrong: [Rambutan, Lychee]
      why: Its fans call it the king of fruits.
      level: 3
    - question: Which fish's eggs are true caviar?
      answer: Sturgeon
      wrong: [Salmon, Herring]
      why: Some sturgeon live for more than a hundred years.
      level: 3
    - question: Which spice comes from the same fruit as mace?
      answer: Nutmeg
      wrong: [Clove, Allspice]
      why: Mace is the lacy red coat around the nutmeg seed.
      level: 3
    - question: Which root is tapioca made from?
      answer: Cassava
      wrong: [Yam, Taro]
      accept: [manioc, yuca]
      why: Tapioca makes the pearls in bubble tea.
      level: 3
    - question: Which grain is Ethiopia's flatbread, injera, traditionally made from?
      answer: Teff
      wrong: [Quinoa, Spelt]
      why: Its grains are about as small as poppy seeds.
      level: 3
    - question: Which vegetable is the base of baba ganoush?
      answer: Aubergine
      wrong: [Courgette, Artichoke]
      accept: [eggplant, brinjal]
      why: Charring it over a flame gives the smoky taste.
      level: 3
    - question: What is the clarified butter of Indian cooking called?
      answer: Ghee
      wrong: [Paneer, Lassi]
      why: With its milk solids gone, it keeps for months.
      level: 3
    - question: Which pasta's name means butterflies?
      answer: Farfalle
      wrong: [Fusilli, Linguine]
      why: Linguine means little tongues.
      level: 3
    - question: Which pastry are eclairs made from?
      answer: Choux
      wrong: [Filo, Puff]
      accept: [choux pastry]
      why: Steam puffs it up, and leaves it hollow.
      level: 3
  sport:
    - question: How many players does a soccer team have on the pitch?
      answer: 11
      wrong: [10, 12]
      why: One of them must be the goalkeeper.
      level: 1
    - question: What colour is the medal for first place at the Olympics?
      answer: Gold
      wrong: [Silver, Bronze]
      why: It is mostly silver, with a thin coat of gold.
      level: 1
    - question: How many rings are on the Olympic flag?
      answer: 5
      wrong: [4, 6]
      why: They stand for the inhabited parts of the world, joined together.
      level: 1
    - question: Which sport is played at Wimbledon's famous championships?
      answer: Tennis
      wrong: [Cricket, Golf]
      accept: [lawn tennis]
      why: The tournament began in 1877, and is still played on grass.
      level: 1
    - question: In which sport do players score with a slam dunk?
      answer: Basketball
      wrong: [Volleyball, Baseball]
      why: Its first hoops were peach baskets.
      level: 1
    - question: What colour card sends a soccer player off?
      answer: Red
      wrong: [Yellow, Black]
      accept: [red card]
      why: Traffic lights gave a referee the idea.
      level: 1
    - question: In which sport can you get a hole in one?
      answer: Golf
      wrong: [Snooker, Darts]
      accept: [mini golf, crazy golf]
      why: The dimples on the ball help it to fly farther.
      level: 1
    - question: Which soccer player may use their hands in the penalty area?
      answer: Goalkeeper
      wrong: [Captain, Striker]
      accept: [goalie, keeper]
      why: Keepers wear a different colour, so the referee can tell.
      level: 1
    - question: What do ice hockey players hit instead of a ball?
      answer: Puck
      wrong: [Stone, Shuttle]
      why: Pucks are frozen before a game, so that they bounce less.
      level: 1
    - question: Which sport is also called ping-pong?
      answer: Table tennis
      wrong: [Badminton, Squash]
      why: It began as an after-dinner game in Victorian England.
      level: 1
    - question: What do badminton players hit over the net?
      answer: Shuttlecock
      wrong: [Beanbag, Tennis ball]
      accept: [shuttle, birdie]
      why: The best are made with 16 feathers.
      level: 1
    - question: What colour belt does a karate expert wear?
      answer: Black
      wrong: [White, Green]
      accept: [black belt]
      why: Beginners start with white.
      level: 1
    - question: In which sport do you ride waves standing on a board?
      answer: Surfing
      wrong: [Rowing, Diving]
      accept: [surf]
      why: Polynesians were doing it many centuries ago.
      level: 1
    - question: What do relay runners pass to each other?
      answer: Baton
      wrong: [Torch, Ribbon]
      accept: [stick]
      why: It must be handed over inside a marked zone.
      level: 1
    - question: In which sport do players hit a home run?
      answer: Baseball
      wrong: [Cricket, Hockey]
      accept: [softball]
      why: The batter goes round all the bases on one hit.
      level: 1
    - question: Which sport has bowlers, batters and wickets?
      answer: Cricket
      wrong: [Rounders, Baseball]
      why: A Test match can last five days and still be a draw.
      level: 1
    - question: In which sport do two people in padded gloves punch in a ring?
      answer: Boxing
      wrong: [Judo, Fencing]
      accept: [kickboxing]
      why: The ring is square, in spite of its name.
      level: 1
    - question: Which chess piece is shaped like a horse's head?
      answer: Knight
      wrong: [Bishop, Rook]
      why: It is the only piece that can jump over others on any move.
      level: 1
    - question: What do riders race on in the Tour de France?
      answer: Bicycles
      wrong: [Horses, Motorbikes]
      accept: [bikes, cycles]
      why: The race lasts about three weeks.
      level: 1
    - question: Which swimming stroke is named after an insect?
      answer: Butterfly
      wrong: [Dragonfly, Grasshopper]
      accept: [fly, butterfly stroke]
      why: It grew out of breaststroke in the 1930s.
      level: 1
    - question: In which sport do you shoot arrows at a target?
      answer: Archery
      wrong: [Fencing, Curling]
      why: It is the national sport of Bhutan.
      level: 1
    - question: Which country does sumo wrestling come from?
      answer: Japan
      wrong: [China, Korea]
      why: Wrestlers throw salt to purify the ring.
      level: 1
    - question: What is knocking down all ten pins with your first ball called?
      answer: Strike
      wrong: [Spare, Split]
      why: Twelve in a row make a perfect game of 300.
      level: 1
    - question: Which sport has a balance beam and uneven bars?
      answer: Gymnastics
      wrong: [Athletics, Diving]
      accept: [artistic gymnastics]
      why: The beam is only ten centimetres wide.
      level: 1
    - question: What is the highest number on an ordinary dice?
      answer: 6
      wrong: [8, 10]
      why: Opposite faces always add up to seven.
      level: 1
    - question: What do we call three goals by one player in one match?
      answer: Hat-trick
      wrong: [Triple play, Grand slam]
      why: The term began in cricket, for three wickets in three balls.
      level: 1
    - question: What is a person who rides in horse races called?
      answer: Jockey
      wrong: [Caddie, Groom]
      why: Their bright shirts, called silks, show who owns the horse.
      level: 1
    - question: Which word ends a game of chess when the king is attacked and cannot escape?
      answer: Checkmate
      wrong: [Stalemate, Castling]
      accept: [mate]
      why: It comes from Persian words for the king is helpless.
      level: 1
    - question: Which word means a score of zero in tennis?
      answer: Love
      wrong: [Duck, Nil]
      why: A set won 6-0 is nicknamed a bagel.
      level: 2
    - question: About how many kilometres long is a marathon?
      answer: 42
      wrong: [26, 50]
      accept: [42.2, 42.195]
      why: That is a little over 26 miles.
      level: 2
    - question: What colour jersey does the leader of the Tour de France wear?
      answer: Yellow
      wrong: [Green, White]
      why: The newspaper that began the race was printed on yellow paper.
      level: 2
    - question: Which country did the footballer Pele play for?
      answer: Brazil
      wrong: [Argentina, Portugal]
      why: He won his first World Cup at 17.
      level: 2
    - question: Which country did Usain Bolt sprint for?
      answer: Jamaica
      wrong: [Kenya, Canada]
      why: He won the 100 and 200 metres at three Olympics in a row.
      level: 2
    - question: Which country's rugby team is called the All Blacks?
      answer: New Zealand
      wrong: [South Africa, Fiji]
      accept: [nz]
      why: They perform a Maori haka before each match.
      level: 2
    - question: How many squares does a chessboard have?
      answer: 64
      wrong: [81, 100]
      why: Each player has a light square in the right-hand corner.
      level: 2
    - question: In golf, what is one under par on a hole called?
      answer: Birdie
      wrong: [Eagle, Bogey]
      why: Two under is an eagle, and one over is a bogey.
      level: 2
    - question: How many metres long is an Olympic swimming pool?
      answer: 50
      wrong: [25, 100]
      why: A 25-metre pool is called short course.
      level: 2
    - question: In which sport do players sweep the ice in front of a stone?
      answer: Curling
      wrong: [Hurling, Luge]
      why: Sweeping makes the stone go farther and straighter.
      level: 2
    - question: Which sport follows swimming and cycling in a triathlon?
      answer: Running
      wrong: [Rowing, Skiing]
      accept: [run]
      why: The time spent changing kit counts too.
      level: 2
    - question: How many players does a rugby union team have on the pitch?
      answer: 15
      wrong: [13, 11]
      why: Rugby league has 13.
      level: 2
    - question: Which boxer said he would float like a butterfly and sting like a bee?
      answer: Muhammad Ali
      wrong: [Mike Tyson, Joe Frazier]
      accept: [ali, cassius clay]
      why: He won Olympic gold in 1960, as Cassius Clay.
      level: 2
    - question: Which sport uses the foil, the epee and the sabre?
      answer: Fencing
      wrong: [Archery, Kendo]
      why: Hits are so quick that they are detected electrically.
      level: 2
    - question: Which ball is worth seven points in snooker?
      answer: Black
      wrong: [Pink, Blue]
      accept: [black ball]
      why: Fifteen reds with blacks, then the colours, make 147.
      level: 2
    - question: What is a tennis score of 40-40 called?
      answer: Deuce
      wrong: [Advantage, Let]
      why: From there, a player must win two points in a row.
      level: 2
    - question: Which sport's biggest game is the Super Bowl?
      answer: American football
      wrong: [Ten-pin bowling, Ice hockey]
      accept: [football, nfl, gridiron]
      why: Each one is numbered, nearly always in Roman numerals.
      level: 2
    - question: Which pattern of flag ends a motor race?
      answer: Chequered
      wrong: [Striped, Spotted]
      accept: [checkered, checked, chequered flag, checkered flag, black and white]
      why: A yellow flag warns of danger, and a red one stops the race early.
      level: 2
    - question: How many holes are in a full round of golf?
      answer: 18
      wrong: [12, 20]
      why: The number was set by the course at St Andrews.
      level: 2
    - question: In cricket, what is getting out for no runs called?
      answer: Duck
      wrong: [Maiden, Googly]
      why: A zero looks like a duck's egg.
      level: 2
    - question: Where did the kicking martial art taekwondo begin?
      answer: Korea
      wrong: [Japan, Thailand]
      accept: [south korea]
      why: Its name means the way of foot and fist.
      level: 2
    - question: How many metres is one lap of an outdoor athletics track?
      answer: 400
      wrong: [200, 500]
      why: Outer lanes are longer, so their runners start farther ahead.
      level: 2
    - question: How many players does a basketball team have on court?
      answer: 5
      wrong: [6, 7]
      why: The very first game had nine a side.
      level: 2
    - question: Which team sport is played on horseback with mallets?
      answer: Polo
      wrong: [Croquet, Lacrosse]
      why: Its periods of play are called chukkas.
      level: 2
    - question: Which chess piece only ever moves diagonally?
      answer: Bishop
      wrong: [Rook, Queen]
      why: It stays on one colour for the whole game.
      level: 2
    - question: Which country did Diego Maradona play for?
      answer: Argentina
      wrong: [Uruguay, Spain]
      why: He captained them to the World Cup in 1986.
      level: 2
    - question: What is a serve that the other tennis player cannot touch called?
      answer: Ace
      wrong: [Lob, Volley]
      why: It is named after the top card in the pack.
      level: 2
    - question: Which city held the first modern Olympics, in 1896?
      answer: Athens
      wrong: [Paris, London]
      why: Winners got a silver medal and an olive branch.
      level: 2
    - question: Which country won the first men's soccer World Cup?
      answer: Uruguay
      wrong: [Brazil, Italy]
      why: It was also the host, in 1930.
      level: 3
    - question: Which sport is paired with skiing in the biathlon?
      answer: Shooting
      wrong: [Skating, Climbing]
      accept: [rifle shooting, rifle]
      why: Each miss costs extra time or an extra loop.
      level: 3
    - question: What is the highest score possible with three darts?
      answer: 180
      wrong: [150, 200]
      why: Treble 20 is worth more than the bullseye.
      level: 3
    - question: Which gymnast scored a famous perfect 10 at the 1976 Olympics, aged 14?
      answer: Nadia Comaneci
      wrong: [Olga Korbut, Mary Lou Retton]
      accept: [comaneci, nadia]
      why: The scoreboard had no room for it, and showed 1.00.
      level: 3
    - question: Who first ran a mile in under four minutes?
      answer: Roger Bannister
      wrong: [Emil Zatopek, Paavo Nurmi]
      accept: [bannister]
      why: He did it at Oxford in 1954, as a medical student.
      level: 3
    - question: In which event is the Fosbury flop used?
      answer: High jump
      wrong: [Pole vault, Long jump]
      why: Dick Fosbury won gold going over backwards in 1968.
      level: 3
    - question: Which American won four athletics golds at the 1936 Olympics?
      answer: Jesse Owens
      wrong: [Carl Lewis, Jim Thorpe]
      accept: [owens]
      why: He won both sprints, the long jump and the relay.
      level: 3
    - question: In which South Asian sport does a raider chant while tagging rivals?
      answer: Kabaddi
      wrong: [Kho kho, Carrom]
      why: The chant shows that the raider has not taken a breath.
      level: 3
    - question: Which Brazilian martial art looks like a dance?
      answer: Capoeira
      wrong: [Lambada, Jiu-jitsu]
      why: It was created by enslaved Africans and their descendants.
      level: 3
    - question: Which sport's prize is the Stanley Cup?
      answer: Ice hockey
      wrong: [Baseball, Sailing]
      accept: [hockey]
      why: The winners' names are engraved on the cup itself.
      level: 3
    - question: In volleyball, what is the defender in a different shirt called?
      answer: Libero
      wrong: [Setter, Sweeper]
      why: The word is Italian for free.
      level: 3
    - question: In which sliding sport do you race head first on a small sled?
      answer: Skeleton
      wrong: [Luge, Bobsleigh]
      why: Luge racers lie on their backs and go feet first.
      level: 3
    - question: On which surface is the French Open tennis played?
      answer: Clay
      wrong: [Grass, Concrete]
      accept: [red clay]
      why: Its red top layer is crushed brick.
      level: 3
    - question: Which Ethiopian won the 1960 Olympic marathon barefoot?
      answer: Abebe Bikila
      wrong: [Haile Gebrselassie, Kip Keino]
      accept: [bikila, abebe]
      why: He won again four years later, in shoes.
      level: 3
  music:
    - question: How many strings does an ordinary guitar have?
      answer: 6
      wrong: [4, 8]
      why: From low to high, they are E, A, D, G, B and E.
      level: 1
    - question: What colour are the shorter keys on a piano?
      answer: Black
      wrong: [White, Brown]
      why: They come in groups of two and three.
      level: 1
    - question: Who stands in front of an orchestra and beats time?
      answer: Conductor
      wrong: [Composer, Soloist]
      accept: [maestro]
      why: The little stick is called a baton.
      level: 1
    - question: What does a violinist draw across the strings?
      answer: Bow
      wrong: [Pick, Reed]
      why: It is usually strung with hair from a horse's tail.
      level: 1
    - question: What is a large group of singers called?
      answer: Choir
      wrong: [Orchestra, Quartet]
      accept: [chorus]
      why: Its four usual parts are soprano, alto, tenor and bass.
      level: 1
    - question: Which droning instrument is often played in a kilt?
      answer: Bagpipes
      wrong: [Accordion, Harmonica]
      accept: [pipes]
      why: The bag keeps the sound going while the player breathes.
      level: 1
    - question: In the song, what does the twinkling little star look like in the sky?
      answer: Diamond
      wrong: [Candle, Snowflake]
      why: The words come from a poem of 1806 by Jane Taylor.
      level: 1
    - question: In the song, what did Old MacDonald have?
      answer: Farm
      wrong: [Shop, Boat]
      why: Versions of the song are sung in many languages.
      level: 1
    - question: Which note comes after do and re?
      answer: Mi
      wrong: [Fa, So]
      accept: [me]
      why: The names come from the lines of a medieval hymn.
      level: 1
    - question: What is a song that soothes a baby to sleep called?
      answer: Lullaby
      wrong: [Anthem, Shanty]
      why: Lullabies all over the world tend to be slow and simple.
      level: 1
    - question: What is a piece of music for two performers called?
      answer: Duet
      wrong: [Solo, Trio]
      accept: [duo]
      why: It comes from due, Italian for two.
      level: 1
    - question: Which kind of dance is done on tiptoe in a tutu?
      answer: Ballet
      wrong: [Tango, Tap]
      why: The toe of a pointe shoe is stiffened with cloth and glue.
      level: 1
    - question: In the song, which reindeer has a red nose?
      answer: Rudolph
      wrong: [Dasher, Blitzen]
      accept: [rudolf]
      why: He was invented for a shop's Christmas booklet in 1939.
      level: 1
    - question: What are the words of a song called?
      answer: Lyrics
      wrong: [Chords, Scales]
      why: They are named after the lyre, which Greek poets sang to.
      level: 1
    - question: Which instrument has wooden bars that you hit with beaters?
      answer: Xylophone
      wrong: [Saxophone, Tambourine]
      accept: [marimba]
      why: Xylon is Greek for wood.
      level: 1
    - question: Which big stringed instrument are angels often pictured plucking?
      answer: Harp
      wrong: [Cello, Banjo]
      accept: [lyre]
      why: A concert harp has 47 strings and seven pedals.
      level: 1
    - question: In the nursery rhyme, who sat on a wall and had a great fall?
      answer: Humpty Dumpty
      wrong: [Little Jack Horner, Wee Willie Winkie]
      accept: [humpty]
      why: The rhyme never says that he is an egg.
      level: 1
    - question: Which metal plates does a player crash together?
      answer: Cymbals
      wrong: [Castanets, Bongos]
      accept: [symbols]
      why: The best are made of bronze.
      level: 1
    - question: Which pair of rattles with handles is shaken in Latin music?
      answer: Maracas
      wrong: [Claves, Congas]
      why: They were first made from dried gourds and seeds.
      level: 1
    - question: In the rhyme, what ran up the clock?
      answer: Mouse
      wrong: [Spider, Kitten]
      why: Hickory Dickory Dock was in print by about 1744.
      level: 1
    - question: A country's official song is its national what?
      answer: Anthem
      wrong: [Ballad, Carol]
      accept: [national anthem]
      why: Spain's has no official words.
      level: 1
    - question: Which brass instrument has a long slide?
      answer: Trombone
      wrong: [Trumpet, Tuba]
      why: Pushing the slide out makes the tube longer and the note lower.
      level: 1
    - question: Which bird is in the pear tree in The Twelve Days of Christmas?
      answer: Partridge
      wrong: [Turtle dove, French hen]
      why: Over the whole song, 364 gifts are given.
      level: 1
    - question: Which part of a song comes back after every verse?
      answer: Chorus
      wrong: [Bridge, Intro]
      accept: [refrain]
      why: It is named after the group who sang in Greek plays.
      level: 1
    - question: In the song, what washed the spider out of the spout?
      answer: Rain
      wrong: [Wind, Snow]
      accept: [water]
      why: He is Incy Wincy in Britain, and Itsy Bitsy in America.
      level: 1
    - question: Which small four-stringed guitar comes from Hawaii?
      answer: Ukulele
      wrong: [Mandolin, Banjo]
      accept: [uke, ukelele]
      why: Its name is often translated as jumping flea.
      level: 1
    - question: Which film has the song Let It Go?
      answer: Frozen
      wrong: [Moana, Tangled]
      why: The song won an Oscar in 2014.
      level: 1
    - question: Which hand drum has jingling metal discs around its rim?
      answer: Tambourine
      wrong: [Triangle, Timpani]
      why: The little discs are called zils.
      level: 1
    - question: How many keys does a full-size piano have?
      answer: 88
      wrong: [76, 100]
      why: There are 52 white ones and 36 black.
      level: 2
    - question: Which city did the Beatles come from?
      answer: Liverpool
      wrong: [London, Manchester]
      why: They played its Cavern Club nearly 300 times.
      level: 2
    - question: Which country did ABBA come from?
      answer: Sweden
      wrong: [Norway, Denmark]
      why: The name is made of the four members' initials.
      level: 2
    - question: Which composer wrote his Ninth Symphony, with its Ode to Joy, while deaf?
      answer: Beethoven
      wrong: [Mozart, Brahms]
      accept: [ludwig van beethoven]
      why: He had to be turned around to see the applause.
      level: 2
    - question: Who was called the King of Rock and Roll?
      answer: Elvis Presley
      wrong: [Buddy Holly, Johnny Cash]
      accept: [elvis]
      why: His home, Graceland, is in Memphis.
      level: 2
    - question: Which island does reggae come from?
      answer: Jamaica
      wrong: [Cuba, Barbados]
      why: Bob Marley made it famous around the world.
      level: 2
    - question: What does "forte" tell a musician to be?
      answer: Loud
      wrong: [Fast, Smooth]
      accept: [loudly, strong]
      why: Its opposite is piano, which means soft.
      level: 2
    - question: What is the highest of the four usual voices in a choir?
      answer: Soprano
      wrong: [Alto, Tenor]
      accept: [treble]
      why: The name comes from sopra, Italian for above.
      level: 2
    - question: Who was the lead singer of Queen?
      answer: Freddie Mercury
      wrong: [David Bowie, Mick Jagger]
      accept: [mercury, freddie]
      why: He was born in Zanzibar.
      level: 2
    - question: Who composed Swan Lake?
      answer: Tchaikovsky
      wrong: [Stravinsky, Prokofiev]
      accept: [pyotr tchaikovsky]
      why: He also wrote The Nutcracker and The Sleeping Beauty.
      level: 2
    - question: How many strings does a violin have?
      answer: 4
      wrong: [5, 6]
      why: They are tuned to G, D, A and E.
      level: 2
    - question: Which long, droning pipe do Aboriginal Australians play?
      answer: Didgeridoo
      wrong: [Vuvuzela, Alphorn]
      accept: [yidaki, didjeridu]
      why: It is made from a trunk that termites have hollowed out.
      level: 2
    - question: Flamenco singing and dancing began in which country?
      answer: Spain
      wrong: [Mexico, Italy]
      why: It grew up in Andalusia, shaped by Roma people.
      level: 2
    - question: Who recorded the album Thriller?
      answer: Michael Jackson
      wrong: [Stevie Wonder, Lionel Richie]
      accept: [jackson]
      why: Its title song has a video almost 14 minutes long.
      level: 2
    - question: Music is written on a stave, or staff, of how many lines?
      answer: 5
      wrong: [4, 7]
      why: Notes sit on the lines and in the four spaces.
      level: 2
    - question: Who composed the violin concertos called The Four Seasons?
      answer: Vivaldi
      wrong: [Handel, Verdi]
      accept: [antonio vivaldi]
      why: His red hair earned him the name the Red Priest.
      level: 2
    - question: What is the speed of a piece of music called?
      answer: Tempo
      wrong: [Pitch, Timbre]
      why: It is the Italian word for time.
      level: 2
    - question: Which is the lowest brass instrument in an orchestra?
      answer: Tuba
      wrong: [French horn, Trombone]
      why: Its name is Latin for trumpet.
      level: 2
    - question: Which US city is called the birthplace of jazz?
      answer: New Orleans
      wrong: [Nashville, Detroit]
      why: Louis Armstrong was born there in 1901.
      level: 2
    - question: In which country is Salzburg, where Mozart was born?
      answer: Austria
      wrong: [Germany, Switzerland]
      why: He was composing by the age of five.
      level: 2
    - question: Which ticking device helps a musician to keep time?
      answer: Metronome
      wrong: [Tuning fork, Chronometer]
      why: Beethoven was one of the first composers to use it.
      level: 2
    - question: What is singing with no instruments called?
      answer: A cappella
      wrong: [Falsetto, Staccato]
      accept: [acapella, a capella]
      why: It is Italian for in the chapel style.
      level: 2
    - question: Which country does K-pop come from?
      answer: South Korea
      wrong: [Japan, Kazakhstan]
      accept: [korea]
      why: Its stars often train for years before their first song.
      level: 2
    - question: How many beats are in each bar of a waltz?
      answer: 3
      wrong: [2, 4]
      why: "The first beat is the strong one: ONE, two, three."
      level: 2
    - question: Which dance is the heart of Rio's carnival?
      answer: Samba
      wrong: [Salsa, Rumba]
      why: Samba schools spend all year preparing their parades.
      level: 2
    - question: Which instrument did Ringo Starr play in the Beatles?
      answer: Drums
      wrong: [Bass, Piano]
      accept: [drum kit]
      why: He is left-handed, but played a right-handed kit.
      level: 2
    - question: Which musical features the von Trapp family?
      answer: The Sound of Music
      wrong: [My Fair Lady, Fiddler on the Roof]
      why: It is based on a real family of singers.
      level: 2
    - question: Which word tells a musician to get gradually louder?
      answer: Crescendo
      wrong: [Diminuendo, Accelerando]
      why: It is Italian for growing.
      level: 2
    - question: Which instrument did Ravi Shankar play?
      answer: Sitar
      wrong: [Tabla, Sarod]
      why: Extra strings under its frets ring without being plucked.
      level: 3
    - question: Which instrument usually gives the note that an orchestra tunes to?
      answer: Oboe
      wrong: [Flute, Cello]
      why: It plays an A, and its sound is easy to pick out.
      level: 3
    - question: In which country was the steel pan invented?
      answer: Trinidad and Tobago
      wrong: [Antigua and Barbuda, Dominican Republic]
      accept: [trinidad]
      why: The pans were hammered out of oil drums.
      level: 3
    - question: Which electronic instrument is played without being touched?
      answer: Theremin
      wrong: [Mellotron, Vocoder]
      why: One hand sets the pitch, and the other the volume.
      level: 3
    - question: Who composed the opera Carmen?
      answer: Bizet
      wrong: [Puccini, Rossini]
      accept: [georges bizet]
      why: He died three months after it opened, before it became a hit.
      level: 3
    - question: Which country was the composer Chopin's homeland?
      answer: Poland
      wrong: [France, Hungary]
      why: He is buried in Paris, but his heart is in Warsaw.
      level: 3
    - question: Which Nigerian musician pioneered Afrobeat?
      answer: Fela Kuti
      wrong: [Youssou N'Dour, Salif Keita]
      accept: [fela, kuti]
      why: He mixed Yoruba rhythms with jazz and funk.
      level: 3
    - question: What is Indonesia's orchestra of gongs and metal bars called?
      answer: Gamelan
      wrong: [Kabuki, Qawwali]
      why: Each set is tuned to itself, so instruments cannot be swapped.
      level: 3
    - question: Who composed the orchestral suite The Planets?
      answer: Holst
      wrong: [Elgar, Britten]
      accept: [gustav holst]
      why: It has seven movements, and leaves Earth out.
      level: 3
    - question: Which word tells a violinist to pluck the strings?
      answer: Pizzicato
      wrong: [Legato, Vibrato]
      accept: [pizz]
      why: It is Italian for pinched.
      level: 3
    - question: Dinant, the home town of the saxophone's inventor, is in which country?
      answer: Belgium
      wrong: [Germany, United States]
      why: Adolphe Sax patented it in 1846.
      level: 3
    - question: Which animal does the clarinet play in Peter and the Wolf?
      answer: Cat
      wrong: [Duck, Bird]
      why: The oboe is the duck, and the flute is the bird.
      level: 3
    - question: Which country's sorrowful song style is called fado?
      answer: Portugal
      wrong: [Greece, Argentina]
      why: Its name means fate.
      level: 3
    - question: How many semitones are in an octave?
      answer: 12
      wrong: [8, 10]
      why: Count every key, black and white, from one C up to the next.
      level: 3
  books-and-films:
    - question: Which wooden puppet's nose grows when he lies?
      answer: Pinocchio
      wrong: [Geppetto, Punch]
      why: Carlo Collodi wrote his story in Italy in the 1880s.
      level: 1
    - question: What is Cinderella's lost slipper made of in the best-known story?
      answer: Glass
      wrong: [Gold, Silk]
      why: A Chinese version of the tale is over a thousand years old.
      level: 1
    - question: Which school does Harry Potter go to?
      answer: Hogwarts
      wrong: [Durmstrang, Beauxbatons]
      why: Its train leaves from platform nine and three-quarters.
      level: 1
    - question: What is Winnie-the-Pooh's favourite food?
      answer: Honey
      wrong: [Marmalade, Porridge]
      accept: [hunny]
      why: He was named after a real bear at London Zoo.
      level: 1
    - question: How many dwarfs does Snow White live with?
      answer: 7
      wrong: [6, 9]
      why: They had no names in the Grimms' tale.
      level: 1
    - question: Which boy from Neverland never grows up?
      answer: Peter Pan
      wrong: [Tom Thumb, Oliver Twist]
      accept: [peter]
      why: J. M. Barrie gave the story's rights to a children's hospital.
      level: 1
    - question: What is the snowman in Frozen called?
      answer: Olaf
      wrong: [Sven, Hans]
      why: Sven is the reindeer, and Hans is the prince.
      level: 1
    - question: What kind of fish is Nemo?
      answer: Clownfish
      wrong: [Goldfish, Angelfish]
      accept: [anemonefish]
      why: Real ones live safely among the stings of sea anemones.
      level: 1
    - question: What is the cowboy in Toy Story called?
      answer: Woody
      wrong: [Buzz, Rex]
      accept: [sheriff woody]
      why: It was the first feature film animated wholly by computer.
      level: 1
    - question: Which lion cub grows up to be the Lion King?
      answer: Simba
      wrong: [Scar, Pumbaa]
      why: His name is Swahili for lion.
      level: 1
    - question: What kind of creature is Shrek?
      answer: Ogre
      wrong: [Troll, Goblin]
      why: He began in a picture book by William Steig.
      level: 1
    - question: Which fairy-tale girl lets down her long hair from a tower?
      answer: Rapunzel
      wrong: [Thumbelina, Gretel]
      why: She is named after a salad plant.
      level: 1
    - question: What is the third little pig's house made of?
      answer: Bricks
      wrong: [Sticks, Straw]
      why: The tale teaches that hard work pays off.
      level: 1
    - question: Who eats the three bears' porridge?
      answer: Goldilocks
      wrong: [Red Riding Hood, Bo Peep]
      why: In an early version, the visitor was an old woman.
      level: 1
    - question: Who lives in Aladdin's lamp?
      answer: Genie
      wrong: [Fairy, Wizard]
      accept: [jinn, djinn]
      why: The word is used for the jinn, spirits of Arabian legend.
      level: 1
    - question: Who owns the chocolate factory that Charlie visits?
      answer: Willy Wonka
      wrong: [Mr Twit, Augustus Gloop]
      accept: [wonka, mr wonka]
      why: As a schoolboy, Roald Dahl tested chocolate bars for Cadbury.
      level: 1
    - question: What does Jack climb to reach the giant?
      answer: Beanstalk
      wrong: [Ladder, Oak tree]
      why: He got the magic beans in exchange for a cow.
      level: 1
    - question: Which animal beats the hare in Aesop's race?
      answer: Tortoise
      wrong: [Snail, Hedgehog]
      accept: [turtle]
      why: The moral is that slow and steady wins the race.
      level: 1
    - question: What does the Ugly Duckling grow up to be?
      answer: Swan
      wrong: [Goose, Peacock]
      why: Hans Christian Andersen saw his own life in the tale.
      level: 1
    - question: Which superhero guards Gotham City?
      answer: Batman
      wrong: [Superman, Spider-Man]
      accept: [bruce wayne]
      why: He has no superpowers, only training and gadgets.
      level: 1
    - question: Which flying nanny arrives with an umbrella at Cherry Tree Lane?
      answer: Mary Poppins
      wrong: [Nanny McPhee, Mrs Doubtfire]
      why: Her creator, P. L. Travers, was born in Australia.
      level: 1
    - question: What is the boy in The Jungle Book called?
      answer: Mowgli
      wrong: [Tarzan, Baloo]
      why: Rudyard Kipling set the stories in India.
      level: 1
    - question: Which animal does Alice follow down a hole?
      answer: White Rabbit
      wrong: [Cheshire Cat, Mad March Hare]
      accept: [rabbit, bunny]
      why: Lewis Carroll first told the story on a boat trip.
      level: 1
    - question: What kind of animal is Dumbo?
      answer: Elephant
      wrong: [Hippo, Mouse]
      why: Real elephants flap their ears to keep cool.
      level: 1
    - question: What colour is the brick road in The Wizard of Oz?
      answer: Yellow
      wrong: [Red, Green]
      why: It leads to the Emerald City.
      level: 1
    - question: What is Disney's Little Mermaid called?
      answer: Ariel
      wrong: [Belle, Aurora]
      why: A statue of the mermaid sits by Copenhagen's harbour.
      level: 1
    - question: What keeps the princess awake under twenty mattresses?
      answer: Pea
      wrong: [Pin, Pebble]
      why: Only a real princess, says the tale, could feel it.
      level: 1
    - question: Which grumpy green character tries to steal Christmas?
      answer: Grinch
      wrong: [Lorax, Hulk]
      why: In Dr Seuss's book, he was drawn in black, white and red.
      level: 1
    - question: Which country does Paddington Bear come from?
      answer: Peru
      wrong: [Brazil, Canada]
      accept: [darkest peru]
      why: South America's only bear is the spectacled bear.
      level: 2
    - question: Which detective lives at 221B Baker Street?
      answer: Sherlock Holmes
      wrong: [Hercule Poirot, Miss Marple]
      accept: [holmes, sherlock]
      why: His creator based him on a sharp-eyed doctor who taught him.
      level: 2
    - question: Who wrote Romeo and Juliet?
      answer: William Shakespeare
      wrong: [Christopher Marlowe, Geoffrey Chaucer]
      accept: [shakespeare]
      why: The play is set in Verona, in Italy.
      level: 2
    - question: What is the lion of Narnia called?
      answer: Aslan
      wrong: [Mufasa, Caspian]
      why: His name is Turkish for lion.
      level: 2
    - question: Who is Luke Skywalker's father?
      answer: Darth Vader
      wrong: [Obi-Wan Kenobi, Han Solo]
      accept: [vader, anakin, anakin skywalker]
      why: His breathing was recorded through scuba gear.
      level: 2
    - question: Who wrote The Hobbit?
      answer: Tolkien
      wrong: [C. S. Lewis, Pratchett]
      accept: [jrr tolkien, j. r. r. tolkien]
      why: He wrote its first line on an exam paper that he was marking.
      level: 2
    - question: Which miser is visited by ghosts in A Christmas Carol?
      answer: Scrooge
      wrong: [Fagin, Cratchit]
      accept: [ebenezer scrooge, ebenezer]
      why: Dickens wrote the book in about six weeks.
      level: 2
    - question: What kind of animal is Moby Dick?
      answer: Whale
      wrong: [Shark, Squid]
      accept: [sperm whale, white whale]
      why: The book drew on a real ship that a whale sank in 1820.
      level: 2
    - question: What is Tintin's dog called in English?
      answer: Snowy
      wrong: [Dogmatix, Toto]
      accept: [milou]
      why: In the original French, he is Milou.
      level: 2
    - question: In which country are the Pippi Longstocking stories set?
      answer: Sweden
      wrong: [Finland, Germany]
      why: Astrid Lindgren made her up for her daughter, who was ill in bed.
      level: 2
    - question: What is James Bond's code number?
      answer: 007
      wrong: [001, 700]
      accept: [double o seven, double oh seven]
      why: Ian Fleming took his name from the author of a bird guide.
      level: 2
    - question: Which one-legged pirate is the cook in Treasure Island?
      answer: Long John Silver
      wrong: [Captain Hook, Billy Bones]
      accept: [silver, john silver, long john]
      why: The story began with a map drawn on a wet holiday.
      level: 2
    - question: What kind of animal is Charlotte, the friend of Wilbur the pig?
      answer: Spider
      wrong: [Goose, Rat]
      why: She saves him by writing words in her web.
      level: 2
    - question: Who directed Jaws and E.T.?
      answer: Steven Spielberg
      wrong: [George Lucas, James Cameron]
      accept: [spielberg]
      why: The model shark kept breaking, so it is seldom seen.
      level: 2
    - question: Which Gaul fell into the magic potion as a baby?
      answer: Obelix
      wrong: [Asterix, Getafix]
      why: That is why he is never allowed any more.
      level: 2
    - question: Who wrote Pride and Prejudice?
      answer: Jane Austen
      wrong: [Emily Bronte, George Eliot]
      accept: [austen]
      why: Her name appeared on none of her novels while she lived.
      level: 2
    - question: What is Black Panther's African kingdom called?
      answer: Wakanda
      wrong: [Zamunda, Asgard]
      why: In the films, its people speak Xhosa, a real language.
      level: 2
    - question: Which Mexican festival is at the heart of the film Coco?
      answer: Day of the Dead
      wrong: [Cinco de Mayo, Las Posadas]
      accept: [dia de los muertos, dia de muertos]
      why: Families lay marigolds to guide their ancestors home.
      level: 2
    - question: What is King Arthur's sword called?
      answer: Excalibur
      wrong: [Camelot, Pendragon]
      why: In many tellings, the Lady of the Lake gives it to him.
      level: 2
    - question: Which Irish writer created Dracula?
      answer: Bram Stoker
      wrong: [Oscar Wilde, James Joyce]
      accept: [stoker]
      why: He never visited Transylvania.
      level: 2
    - question: In which country is the film Encanto set?
      answer: Colombia
      wrong: [Mexico, Venezuela]
      why: Its tall wax palms grow in the real Cocora Valley.
      level: 2
    - question: Which ball does a Seeker chase in Quidditch?
      answer: Snitch
      wrong: [Quaffle, Bludger]
      accept: [golden snitch]
      why: Catching it earns 150 points and ends the match.
      level: 2
    - question: Who wrote Frankenstein?
      answer: Mary Shelley
      wrong: [Edgar Allan Poe, H. G. Wells]
      accept: [shelley]
      why: She began it at 18. Frankenstein is the scientist, not the monster.
      level: 2
    - question: What does the Scarecrow want from the Wizard of Oz?
      answer: Brain
      wrong: [Heart, Courage]
      why: The Tin Man wants a heart, and the Lion wants courage.
      level: 2
    - question: Which demigod with a magic fish hook sails with Moana?
      answer: Maui
      wrong: [Tamatoa, Tui]
      why: Tales of Maui are told all across Polynesia.
      level: 2
    - question: In how many days does Phileas Fogg bet he can go around the world?
      answer: 80
      wrong: [60, 100]
      why: He gains a day by travelling east, and so wins.
      level: 2
    - question: Which two words open the cave in the tale of Ali Baba?
      answer: Open sesame
      wrong: [Hocus pocus, Hey presto]
      why: His brother forgets them, and tries other grains instead.
      level: 2
    - question: What is the rat who cooks in Ratatouille called?
      answer: Remy
      wrong: [Emile, Gusteau]
      why: The film is named after a vegetable stew from Provence.
      level: 2
    - question: What does Don Quixote attack, thinking that they are giants?
      answer: Windmills
      wrong: [Haystacks, Oak trees]
      why: That is why tilting at windmills means fighting imaginary foes.
      level: 3
    - question: Which Japanese studio made Spirited Away?
      answer: Ghibli
      wrong: [Toei, Madhouse]
      accept: [studio ghibli]
      why: The film won the Oscar for animation in 2003.
      level: 3
    - question: Who tells the tales of the Thousand and One Nights?
      answer: Scheherazade
      wrong: [Morgiana, Sinbad]
      accept: [shahrazad, sheherazade]
      why: She stays alive by leaving each tale unfinished at dawn.
      level: 3
    - question: Which Finnish author created the Moomins?
      answer: Tove Jansson
      wrong: [Astrid Lindgren, Selma Lagerlof]
      accept: [jansson]
      why: She wrote the books in Swedish, and drew the pictures too.
      level: 3
    - question: Who wrote Things Fall Apart?
      answer: Chinua Achebe
      wrong: [Wole Soyinka, Ben Okri]
      accept: [achebe]
      why: It tells of an Igbo village as colonial rule arrives.
      level: 3
    - question: What is Captain Nemo's submarine called?
      answer: Nautilus
      wrong: [Pequod, Hispaniola]
      why: Its 20,000 leagues are the distance travelled, not the depth.
      level: 3
    - question: Who wrote War and Peace?
      answer: Tolstoy
      wrong: [Dostoevsky, Chekhov]
      accept: [leo tolstoy]
      why: It follows Russian families through Napoleon's invasion.
      level: 3
    - question: Which island of tiny people does Gulliver visit first?
      answer: Lilliput
      wrong: [Laputa, Brobdingnag]
      why: Its people go to war over which end of an egg to crack.
      level: 3
    - question: Which island is Odysseus trying to get home to?
      answer: Ithaca
      wrong: [Crete, Rhodes]
      accept: [ithaka]
      why: The journey from Troy takes him ten years.
      level: 3
    - question: In Citizen Kane, what is Rosebud?
      answer: A sled
      wrong: [A horse, A yacht]
      accept: [sledge, sleigh, toboggan]
      why: Orson Welles was 25 when he made the film.
      level: 3
    - question: Which South Korean film won the Oscar for Best Picture in 2020?
      answer: Parasite
      wrong: [Oldboy, Minari]
      why: It was the first winner that was not in English.
      level: 3
    - question: What kind of creature is the trickster Anansi?
      answer: Spider
      wrong: [Hare, Monkey]
      why: His tales travelled from Ghana to the Caribbean.
      level: 3
    - question: Who wrote One Hundred Years of Solitude?
      answer: Gabriel Garcia Marquez
      wrong: [Mario Vargas Llosa, Jorge Luis Borges]
      accept: [garcia marquez, marquez]
      why: It follows seven generations in the town of Macondo.
      level: 3
    - question: Which animal asks the Little Prince to tame it?
      answer: Fox
      wrong: [Snake, Sheep]
      why: The author was a pilot who once crashed in the desert himself.
      level: 3
